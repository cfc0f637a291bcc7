"""A house rule: a full house scores the sum of its dice and 10, so that sixes beat ones.

To change only a number, such as the 25, give `--rules` a file; see docs/reference/rules.md.
A new kind of rule is a new scorer. To play by this one, in either game:

    yahtzee play --use scorer=examples/house_rule.py
"""

from amaranth import Module
from amaranth.lib import wiring
from amaranth.sim import Simulator

from yahtzee_hdl import Category, Scorer


class HouseScorer(wiring.Component):
    """A scorer with the same members, which asks the usual one and amends its points."""

    def __init__(self, *, rules="handheld"):
        self.usual = Scorer(rules=rules)
        super().__init__(self.usual.signature)

    def elaborate(self, platform):
        m = Module()
        m.submodules.usual = usual = self.usual
        wiring.connect(m, wiring.flipped(self), usual)

        # Of two assignments to one signal, the later wins.
        with m.If((self.category == Category.FULL_HOUSE) & (usual.points != 0)):
            m.d.comb += self.points.eq(sum(self.dice) + 10)
        return m


def main():
    scorer = HouseScorer()

    async def bench(ctx):
        ctx.set(scorer.unfilled, -1)  # every category is open
        ctx.set(scorer.category, Category.FULL_HOUSE)
        for dice in [1, 1, 1, 2, 2], [6, 6, 6, 5, 5], [6, 6, 6, 5, 4]:
            ctx.set(scorer.dice, dice)
            print(*dice, "scores", ctx.get(scorer.points))

    simulator = Simulator(scorer)
    simulator.add_testbench(bench)
    simulator.run()


if __name__ == "__main__":
    main()
