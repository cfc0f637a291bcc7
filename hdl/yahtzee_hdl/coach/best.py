"""The best of the moves on offer."""

from amaranth import Cat, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from .worths import ROW, WORTH

__all__ = ["Best"]


class Best(wiring.Component):
    """The highest worth offered since the last ``clear``.

    Of two equal worths, the one from the lower row of the table wins. So the order of the dice
    never changes the advice, an entry beats a keep that gains nothing, and any entry beats no
    offer at all, even if it is worth 0.

    Members
    -------
    worth : In(WORTH)
    row : In(8)
    offer : In(1)
    clear : In(1)
    better : Out(1)
        No offer so far beats this one.
    best : Out(WORTH)
        From the next clock; 0 after ``clear``.
    """

    worth: In(WORTH)
    row: In(ROW)
    offer: In(1)
    clear: In(1)
    better: Out(1)
    best: Out(WORTH)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        rank = Cat(~self.row, self.worth)
        best_rank = Signal.like(rank)
        beaten = (best_rank + ~rank)[-1]  # best_rank > rank, in half the LUTs that `>` takes
        m.d.comb += [
            self.better.eq(self.offer & ~beaten),
            self.best.eq(best_rank[ROW.width :]),
        ]
        with m.If(self.clear):
            m.d.sync += best_rank.eq(0)
        with m.Elif(self.better):
            m.d.sync += best_rank.eq(rank)
        return m
