"""The handheld as every engine runs it: with loaded dice, a seed and probes."""

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from yahtzee_hdl import Buttons, Handheld, LfsrDice, Rules
from yahtzee_hdl.handheld.timebase import MIN_CLOCK_HZ
from yahtzee_hdl.io.glass import COMMONS, LINES
from yahtzee_hdl.rules import DICE, FACE

from ..dice import LoadedDice

__all__ = ["CLOCK_HZ", "Harness"]

CLOCK_HZ = MIN_CLOCK_HZ


class Harness(wiring.Component):
    """The handheld at 1,024 Hz. A reset loads ``seed`` into the LFSR.

    The outputs after ``seg`` are probes, to show a learner the inside; no game depends on them.
    """

    buttons: In(Buttons.as_shape().size)
    faces: In(DICE * FACE)
    seed: In(LfsrDice.WIDTH, init=LfsrDice.START)
    com: Out(COMMONS)
    com_oe: Out(COMMONS)
    seg: Out(LINES)

    lfsr: Out(LfsrDice.WIDTH)
    state: Out(4)
    category: Out(4)
    points: Out(6)
    allowed: Out(1)
    joker: Out(1)
    bonus: Out(1)

    def __init__(self, rules: Rules | str = Rules.HANDHELD) -> None:
        self.dice = LoadedDice()
        self.handheld = Handheld(clock_hz=CLOCK_HZ, rules=rules, dice=self.dice)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.handheld = handheld = self.handheld
        game = handheld.core.game

        buttons = Signal(Buttons)
        m.d.comb += buttons.eq(self.buttons)
        for name, _ in Buttons.as_shape():
            m.d.comb += getattr(handheld, f"btn_{name}").eq(buttons[name])
        m.d.comb += [
            self.dice.faces.eq(self.faces),
            self.dice.lfsr.seed.eq(self.seed),
            self.com.eq(handheld.com),
            self.com_oe.eq(handheld.com_oe),
            self.seg.eq(handheld.seg),
            self.lfsr.eq(self.dice.lfsr.state),
            self.state.eq(game.control.state),
            self.category.eq(game.scorer.category),
            self.points.eq(game.scorer.points),
            self.allowed.eq(game.scorer.allowed),
            self.joker.eq(game.scorer.joker),
            self.bonus.eq(game.scorer.bonus),
        ]
        return m
