"""The handheld's one chain of dividers, and the timers that it drives."""

import math

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..io.glass import PHASES
from ..logic import plus_one
from ..timing import Divider, Timer
from .ports import Ticks, Timeouts

__all__ = ["MIN_CLOCK_HZ", "Timebase", "clocks_a_phase"]

PHASE_HZ = 512
STEP_HZ = PHASE_HZ // 2
SAMPLE_HZ = STEP_HZ // 2
BEAT_HZ = 8
FLASH_HZ = BEAT_HZ // 4
#: Two clocks a phase, and so four a step: each die gets three fresh bits from the LFSR.
MIN_CLOCK_HZ = 2 * PHASE_HZ

SURE_PRESS_S = 0.03  # a press, or a gap, this long is always seen, bounce included
TUMBLE_S = 0.45
NEW_GAME_S = 1.03  # the debouncer can see a press as up to 20 ms longer than it was
HIGH_SCORE_S = 2
SLEEP_S = 30


def clocks_a_phase(clock_hz: float) -> int:
    """The length of a phase of the LCD, rounded down."""
    if not clock_hz >= MIN_CLOCK_HZ:
        raise ValueError(f"the clock must be at least {MIN_CLOCK_HZ} Hz, not {clock_hz} Hz")
    return int(clock_hz // PHASE_HZ)


class Timebase(wiring.Component):
    """Turns the clock into the scan, the strobes and the timeouts.

    The rates are exact when the clock is a multiple of 512 Hz. At other clocks the scan runs a
    little faster, and the timers count accordingly.

    Parameters
    ----------
    clock_hz : float
    pipelined : bool
        Puts a register after the first divider.

    Members
    -------
    ticks : Out(Ticks)
    timeouts : Out(Timeouts)
    restart_flash : In(1)
        Holds ``ticks.flash`` at the start of its high half.

    Attributes
    ----------
    timers : dict of Timer
        By their names in ``Expired``, for saves.
    """

    ticks: Out(Ticks)
    timeouts: Out(Timeouts)
    restart_flash: In(1)

    def __init__(self, *, clock_hz: float, pipelined: bool = False) -> None:
        self.pipelined = pipelined
        self.phases = Divider(clocks_a_phase(clock_hz))
        frame_hz = clock_hz / self.phases.ratio / PHASES
        self.beats = Divider(round(frame_hz / BEAT_HZ))
        sample_hz, beat_hz = 2 * frame_hz, frame_hz / self.beats.ratio

        def timer(seconds: float, tick_hz: float) -> Timer:
            # The first tick may come at once: one more keeps a timer from running short.
            return Timer(math.ceil(seconds * tick_hz) + 1)

        self.timers = {
            "tumble": timer(TUMBLE_S, sample_hz),
            "new_game": timer(NEW_GAME_S, beat_hz),
            "high_score": timer(HIGH_SCORE_S, beat_hz),
            "sleep": timer(SLEEP_S, beat_hz),
        }
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.phases = phases = self.phases
        m.submodules.beats = beats = self.beats
        ticks = self.ticks

        m.d["sync" if self.pipelined else "comb"] += ticks.phase_ends.eq(phases.strobe)
        with m.If(ticks.phase_ends):
            m.d.sync += ticks.phase.eq(plus_one(ticks.phase))
        m.d.comb += [
            ticks.step.eq(ticks.phase_ends & ticks.phase[0]),
            ticks.sample.eq(ticks.step & ticks.phase[1]),
            beats.tick.eq(ticks.sample & ticks.phase[2]),
            ticks.beat.eq(beats.strobe),
        ]

        quarter = Signal(2)
        with m.If(ticks.step & self.restart_flash):
            m.d.sync += quarter.eq(0)
        with m.Elif(ticks.beat):
            m.d.sync += quarter.eq(quarter + 1)
        m.d.comb += ticks.flash.eq(~quarter[1])

        for name, timer in self.timers.items():
            m.submodules[name] = timer
            m.d.comb += [
                # The tumble counts samples, not beats, so that the moment of a press decides the
                # roll.
                timer.tick.eq(ticks.sample if name == "tumble" else ticks.beat),
                timer.restart.eq(self.timeouts.restart[name]),
                self.timeouts.expired[name].eq(timer.expired),
            ]
        return m
