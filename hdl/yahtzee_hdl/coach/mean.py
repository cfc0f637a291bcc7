"""The mean of six worths."""

from amaranth import Cat, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import delayed, named, tabulate
from .worths import WORTH

__all__ = ["Mean"]


class Mean(wiring.Component):
    """A sixth of the sum of up to six worths, rounded to the nearest.

    Members
    -------
    worth : In(WORTH)
    add : In(1)
    clear : In(1)
    mean : Out(WORTH)
        It stands from the second clock after the last ``add`` or ``clear``.
    """

    worth: In(WORTH)
    add: In(1)
    clear: In(1)
    mean: Out(WORTH)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        total = Signal(WORTH.width + 3, init=3)  # half the divisor, for the rounding
        with m.If(self.clear):
            m.d.sync += total.eq(total.init)
        with m.Elif(self.add):
            m.d.sync += total.eq(total + self.worth)

        # Long division of half the total by 3, two bits at a time: with the remainder that is
        # four bits in and four out, or four LUTs. The total stands still meanwhile, so a register
        # on one remainder is all that it takes to cut the path in two.
        half = total[1:]
        remainder = half[WORTH.width :]
        digits = WORTH.width // 2
        for digit in reversed(range(digits)):
            part = named(m, f"part_{digit}", Cat(half.word_select(digit, 2), remainder))
            m.d.comb += self.mean.word_select(digit, 2).eq(tabulate(lambda n: n // 3 % 4, part))
            remainder = tabulate(lambda n: n % 3, part)
            if digit == digits // 2:
                remainder = delayed(m, "remainder", remainder)
        return m
