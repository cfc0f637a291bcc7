"""A house rule: sixes count double, and a Yahtzee scores 30."""

from amaranth import Module
from amaranth.lib import wiring

from yahtzee_hdl import Category, Scorer


class Mine(wiring.Component):
    def __init__(self, *, rules="handheld"):
        self.usual = Scorer(rules=rules)
        super().__init__(self.usual.signature)

    def elaborate(self, platform):
        m = Module()
        m.submodules.usual = usual = self.usual
        wiring.connect(m, wiring.flipped(self), usual)
        with m.If(self.category == Category.SIXES):
            m.d.comb += self.points.eq(2 * usual.points)
        with m.If((self.category == Category.YAHTZEE) & (usual.points != 0)):
            m.d.comb += self.points.eq(30)
        return m
