"""The scenarios on the compiled engine, for long runs and for mutants.

They, the button driver and the monitor are the same code as under cocotb. Only time and the pins
are replaced.
"""

from tests.benches import bench_core, bench_handheld
from tests.benches.player import SCENARIOS, play
from yahtzee_sim.cocotb import ButtonDriver, LcdMonitor

CLOCK_HZ = 1024

#: Each scenario, with each of its seeds.
SUITE = [
    (scenario, seed + 1)
    for bench in (bench_handheld, bench_core)
    for scenario in SCENARIOS[bench.__name__]
    for seed in range(getattr(scenario, "seeds", 1))
]


class CompiledRig:
    """A ``Rig`` on a compiled handheld, loaded or not. As under cocotb, the clock starts low."""

    def __init__(self, design, rules, seed, clock_hz):
        self.design, self.rules, self.clock_hz = design, rules, clock_hz
        self.time = 0.0
        self._first_cycle = design.cycle
        self.history = []  # every (cycle, port, value) that was driven
        self._drives = []
        self._levels = {}
        self.buttons = _Buttons(self, seed)
        self.lcd = _Lcd(self)

    async def start(self):
        if "faces" in self.design.build.inputs:
            self.drive("faces", 0)
        self.set_reset(1)
        await self.wait(2 / self.clock_hz)
        self.set_reset(0)
        self.lcd.changes[:] = [(self.time, self.lcd.changes[-1][1])]

    def now(self):
        return self.time

    async def wait(self, seconds):
        self.time += max(seconds, 0)
        drives, self._drives = self._drives, []
        cycles = self._cycles_owed()
        self._drives = [(0, port, value) for offset, port, value in drives if offset == cycles]
        rows = self.design.run(cycles, drive=drives, watch=("com", "com_oe", "seg"))
        changes = self.lcd.changes
        if rows and changes and rows[0][1] == changes[-1][1]:
            del rows[0]
        zero = self._first_cycle + 0.5
        changes += [((cycle - zero) / self.clock_hz, pins) for cycle, pins in rows]

    def set_reset(self, level):
        self.drive("rst", level)

    def load(self, faces):
        self.drive("faces", sum(face << 3 * die for die, face in enumerate(faces)))

    def drive(self, port, value):
        if self._levels.get(port) != value:
            self._levels[port] = value
            self._drives.append((self._cycles_owed(), port, value))
            self.history.append((self.cycles(), port, value))

    def cycles(self):
        return int(self.time * self.clock_hz + 0.5)

    def _cycles_owed(self):
        return self._first_cycle + self.cycles() - self.design.cycle


class _Pins:
    """Stands in for cocotb's ``dut``, and for each of its inputs."""

    def __init__(self, rig, port=None):
        self._rig, self._port = rig, port

    def __getattr__(self, port):
        if port not in self._rig.design.build.inputs:
            raise AttributeError(port)
        return _Pins(self._rig, port)

    value = property(fset=lambda self, value: self._rig.drive(self._port, value))


class _Buttons(ButtonDriver):
    def __init__(self, rig, seed):
        self._rig = rig
        super().__init__(_Pins(rig), seed=seed)

    async def _wait(self, seconds):
        self._rig.time += max(seconds, 0)  # the cycles are run at the next look, in one call


class _Lcd(LcdMonitor):
    def _listen(self, rig):
        self._now, self._wait = rig.now, rig.wait


def run_scenario(scenario, design, *, rules="handheld", seed=1, clock_hz=CLOCK_HZ):
    """Play ``scenario`` on a ``CompiledDesign``, and return the rig."""
    rig = CompiledRig(design, rules, seed, clock_hz)
    try:
        play(scenario, rig, seed).send(None)  # nothing in it ever has to be waited for
    except StopIteration:
        return rig
    raise RuntimeError(f"{scenario.__name__} awaited something of cocotb's")
