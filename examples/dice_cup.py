"""A design of one's own, from the game's parts: a dice cup with a lamp for a straight."""

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from amaranth.sim import Simulator

from yahtzee_hdl import Category, Debouncer, LfsrDice, Roller, Scorer

CLOCK_HZ = 1024


class DiceCup(wiring.Component):
    """Each press of `button` throws five dice. `lamp` lights for four faces in a row."""

    button: In(1)
    dice: Out(15)
    lamp: Out(1)

    def elaborate(self, platform):
        m = Module()
        m.submodules.debouncer = debouncer = Debouncer(1)
        m.submodules.lfsr = lfsr = LfsrDice()
        m.submodules.roller = roller = Roller()
        m.submodules.scorer = scorer = Scorer()

        # The debouncer wants a sample every 4 to 10 ms.
        count = Signal(range(CLOCK_HZ // 128))
        m.d.sync += count.eq(count + 1)
        m.d.comb += [debouncer.pins.eq(self.button), debouncer.sample.eq(count == 0)]

        wiring.connect(m, lfsr, roller.source)
        m.d.comb += [roller.start.eq(debouncer.pressed), roller.land.eq(1)]  # with no tumble

        m.d.comb += [
            scorer.dice.eq(roller.dice),
            scorer.category.eq(Category.SMALL_STRAIGHT),
            scorer.unfilled.eq(-1),
            self.dice.eq(roller.dice),
            self.lamp.eq(~roller.rolling & (scorer.points != 0)),
        ]
        return m


def main():
    cup = DiceCup()

    async def bench(ctx):
        for _ in range(20):
            for level in (1, 0):
                ctx.set(cup.button, level)
                await ctx.delay(0.05)
            dice = [ctx.get(cup.dice.word_select(index, 3)) for index in range(5)]
            print(*dice, "a straight!" if ctx.get(cup.lamp) else "")

    simulator = Simulator(cup)
    simulator.add_clock(1 / CLOCK_HZ)
    simulator.add_testbench(bench)
    simulator.run()


if __name__ == "__main__":
    main()
