"""Counting through the keeps, and finding a keep's row.

A keep is five dice with a bit for each that is kept. Order does not matter, so there are only 462.
"""

from collections.abc import Callable
from math import comb

from amaranth import Cat, Module, Mux, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import delayed, named, plus_one, reaches, tabulate
from ..rules import DICE, HAND
from .worths import FIRST_KEEP_ROW, ROW

__all__ = ["ALL", "FACES", "KeepCounter", "KeepRow"]

FACES = 6
ALL = (1 << DICE) - 1  # the keep of all five
ONES = [1] * DICE


class KeepCounter(wiring.Component):
    """Every keep once, round and round: the 252 hands, then those of four dice, and so to none.

    Each size runs like an odometer whose digits never fall from left to right: 11111, 11112, ...
    11116, 11122, ... 66666. The dice that are kept are those on the right.

    Members
    -------
    advance : In(1)
    dice : Out(HAND)
    keep : Out(5)
    last : Out(1)
        This is the last keep of its size. It follows the others by a clock, and ``advance`` must
        wait for it.
    """

    advance: In(1)
    dice: Out(HAND, init=ONES)
    keep: Out(DICE, init=ALL)
    last: Out(1)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        # A die is 1 to 6, so its two high bits tell a six.
        sixes = named(m, "sixes", Cat(die[1:].all() for die in self.dice))
        m.d.sync += self.last.eq((sixes | ~self.keep).all())

        # The rightmost die that is no six goes up by one, and those to its right take that face.
        pivot = self.dice[0]
        for six, die in zip(sixes[1:], list(self.dice)[1:], strict=True):
            pivot = Mux(six, pivot, die)
        face = named(m, "face", plus_one(named(m, "pivot", pivot)))

        with m.If(self.advance & self.last):
            m.d.sync += self.dice.eq(HAND.const(ONES))
            m.d.sync += self.keep.eq(Mux(self.keep[-1], self.keep << 1, ALL))
        with m.Elif(self.advance):
            for position, die in enumerate(self.dice):
                with m.If(sixes[position + 1 :].all()):
                    m.d.sync += die.eq(face)
        return m


def _first_row(size: int) -> int:
    """Hands start where the keeps of four do, and each smaller size follows the one before."""
    return FIRST_KEEP_ROW + sum(comb(n + FACES - 1, n) for n in range(size + 1, DICE))


def _by_count(m: Module, name: str, bits: Value, function: Callable[..., int]) -> Value:
    """``function`` of how many of five ``bits`` are 1, a clock later.

    The count is left in carry-save form, a one and two twos, which two full adders give. The truth
    table takes that as easily as it would a binary number.
    """
    bits = named(m, name, bits)
    first = named(m, f"{name}_first", tabulate(int.bit_count, bits[:3]))
    second = tabulate(int.bit_count, Cat(first[0], bits[3:]))
    count = delayed(m, name, Cat(second, first[1]))
    return tabulate(lambda n: function(n % 2 + 2 * (n >> 1).bit_count()), count)


class KeepRow(wiring.Component):
    """A keep's row in the table, whatever the order of its dice. It takes a keep on every clock.

    Within a size, the rows are in :class:`KeepCounter`'s order. A keep's place in that order is a
    sum of binomials (the combinatorial number system): with ``n`` dice among the ``k`` highest
    faces, each ``k`` from 1 to 5 adds C(n + k - 1, k).

    One die more never lowers that place. So the keeps of four can be written, in order, over the
    hands that they are worked out from.

    Members
    -------
    dice : In(HAND)
    keep : In(5)
    row : Out(8)
        ``LATENCY`` clocks later.
    """

    LATENCY = 2

    dice: In(HAND)
    keep: In(DICE)
    row: Out(ROW)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        terms = []
        for k in range(1, FACES):
            among = self.keep & Cat(reaches(die, FACES + 1 - k) for die in self.dice)
            terms.append(_by_count(m, f"among_{k}", among, lambda n, k=k: comb(n + k - 1, k)))
        terms.append(_by_count(m, "size", self.keep, _first_row))

        a, b, c, d, e, f = terms
        m.d.comb += self.row.eq(delayed(m, "few", a + b + c) + delayed(m, "many", d + e + f))
        return m
