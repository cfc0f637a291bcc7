"""A board's handheld with a model of an OLED module on its pins.

`python -m tests.hdl.handheld.oled_rig docs/images/oled.svg` draws the picture in the docs.
"""

import sys
from functools import cache
from pathlib import Path

from amaranth import Cat, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.hdl.io.oled_models import MODELS
from yahtzee_hdl import Buttons, Handheld, HandheldCore, LfsrDice
from yahtzee_hdl.handheld.artwork import printed, shapes
from yahtzee_hdl.handheld.displays import Oled
from yahtzee_sim.compiled import CompiledDesign, Netlist
from yahtzee_sim.handheld.device import BITS, Button

FULL_SPEED_HZ = 1_536_000  # the slowest clock with the bus at full speed


class Bench(wiring.Component):
    """Adds a bare twin of the game, whose face is the truth, and the module's acknowledge.

    That is gateware only so that the simulation need not stop for each byte: the model checks it.
    """

    buttons: In(11)
    address: In(8)
    scl: Out(1)
    sda: Out(1)
    acknowledge: Out(1)
    leds: Out(5)
    common: In(2)
    segments: Out(32)

    def __init__(self, controller, clock_hz):
        oled = Oled(clock_hz=clock_hz, controller=controller)
        self.dut = Handheld(clock_hz=clock_hz, display=oled, self_test=True)
        self.twin = HandheldCore(clock_hz=clock_hz)
        super().__init__()

    def elaborate(self, platform):
        m = Module()
        m.submodules.dut, m.submodules.twin = dut, twin = self.dut, self.twin
        m.submodules.dice = dice = LfsrDice()
        wiring.connect(m, dice, twin.source)
        m.d.comb += [
            Cat(getattr(dut, f"btn_{name}") for name, _ in Buttons.as_shape()).eq(self.buttons),
            twin.buttons.eq(self.buttons),
            twin.face.common.eq(self.common),
            self.segments.eq(twin.face.segments),
            self.leds.eq(dut.leds),
            self.scl.eq(~dut.scl_oe),
            self.sda.eq(~dut.sda_oe),
            dut.sda_i.eq(self.sda & ~self.acknowledge),
        ]

        scl, sda = Signal(init=1), Signal(init=1)
        count, byte, first, address = Signal(4), Signal(8), Signal(), Signal(8, init=0xFF)
        m.d.sync += [scl.eq(self.scl), sda.eq(self.sda)]
        with m.If(self.scl & sda & ~self.sda):
            m.d.sync += [count.eq(0), first.eq(1)]
        with m.Elif(self.scl & ~scl):
            m.d.sync += [count.eq(count + 1), byte.eq(Cat(self.sda, byte))]
            with m.If(first & (count == 7)):
                m.d.sync += [address.eq(Cat(self.sda, byte)), first.eq(0)]
        with m.Elif(~self.scl & scl):
            m.d.sync += self.acknowledge.eq((count == 8) & (address == self.address))
            with m.If(count == 9):
                m.d.sync += count.eq(0)
        return m


@cache
def _build(controller, clock_hz):
    return Netlist.of(Bench(controller, clock_hz)).build()


class Rig:
    def __init__(self, controller="ssd1306", clock_hz=FULL_SPEED_HZ, address=0x3C):
        self.controller, self.clock_hz = controller, clock_hz
        self.design = CompiledDesign(_build(controller, clock_hz))
        self.plug(address)

    def plug(self, address):
        """A module that has just been given power; None for no module."""
        self.design.set("address", 0 if address is None else address << 1)
        self.model = None
        if address is not None:
            self.model = MODELS[self.controller](address, powered_at=self._ns(self.design.cycle))
            self.model.scl, self.model.sda = self.design.get("scl"), self.design.get("sda")

    def _ns(self, cycle):
        return cycle * 1e9 / self.clock_hz

    def wait(self, seconds):
        model, watch = self.model, ["scl", "sda", "acknowledge"] if self.model else []
        for _ in range(round(seconds / 0.01)):
            rows = self.design.run(round(self.clock_hz * 0.01), watch=watch)
            for cycle, (scl, sda, acknowledge) in rows if model else ():
                if scl and not model.scl and model.bits:
                    assert acknowledge == model.acknowledging
                model.pins(self._ns(cycle), scl, sda)

    def press(self, button, *, then=0.04):
        self.design.set("buttons", button)
        self.wait(0.04)
        self.design.set("buttons", 0)
        self.wait(then)

    def face(self):
        """The twin's segments."""
        picture = 0
        for common in range(4):
            self.design.set("common", common)
            picture |= self.design.get("segments") << 32 * common
        return picture & sum(BITS.values())

    def shown(self):
        """The segments that the module shows. Every pixel must belong to a whole one."""
        pixels = self.model.picture()
        lit = {name: shape for name, shape in shapes().items() if shape <= pixels}
        assert pixels == printed().union(*lit.values())
        return sum(BITS[name] for name in lit)

    def settle(self):
        """Wait until the face has stood still for longer than a picture takes, and return it."""
        for _ in range(10):
            face, begun = self.face(), self.model.pictures_begun
            for _ in range(100):
                self.wait(0.01)
                if self.face() != face:
                    break
                if self.model.on and self.model.pictures_begun >= begun + 2:
                    return face
        raise AssertionError("no steady picture")

    def play_into_second_turn(self):
        self.wait(0.01)  # a press at power-up would start the self-test
        for button in [Button.ROLL, Button.SELECT, Button.RIGHT, Button.SELECT, Button.ROLL]:
            self.press(button, then=0.5 if button == Button.ROLL else 0.06)
        for button in [Button.HOLD_2, Button.HOLD_5, Button.RIGHT]:
            self.press(button)


def as_svg(pixels):
    dots = "".join(f"M{x} {y}h.9v.9h-.9z" for x, y in sorted(pixels))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 136 72" width="544" height="288">'
        '<rect x="-4" y="-4" width="136" height="72" rx="2" fill="#05070a"/>'
        f'<path fill="#c8ecff" d="{dots}"/></svg>\n'
    )


if __name__ == "__main__":
    rig = Rig()
    rig.play_into_second_turn()
    assert rig.settle() == rig.shown()
    Path(sys.argv[1]).write_text(as_svg(rig.model.picture()))
