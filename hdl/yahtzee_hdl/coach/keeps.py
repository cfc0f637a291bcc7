"""Counting through the keeps, and finding a keep's row.

A keep is five dice with a bit for each that is kept. Order does not matter, so there are only 462.
"""

from collections.abc import Sequence

from amaranth import Cat, Module, Mux, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import delayed, named, plus_one, reaches, tabulate
from ..rules import DICE, HAND
from .worths import ROW

__all__ = ["ALL_FIVE", "KeepCounter", "KeepRow"]

ALL_FIVE = 0b11111
FIRST_HAND = [1] * DICE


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
    dice: Out(HAND, init=FIRST_HAND)
    keep: Out(DICE, init=ALL_FIVE)
    last: Out(1)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        # A die is 1 to 6, so its two high bits tell a six.
        sixes = named(m, "sixes", Cat(die[1:].all() for die in self.dice))
        m.d.sync += self.last.eq((sixes | ~self.keep).all())

        # The rightmost die that is no six goes up by one, and those to its right take that face.
        pivot = self.dice[0]
        for position in range(1, DICE):
            pivot = Mux(sixes[position], pivot, self.dice[position])
        face = named(m, "face", plus_one(named(m, "pivot", pivot)))
        one_fewer = Mux(self.keep[-1], self.keep << 1, ALL_FIVE)

        with m.If(self.advance & self.last):
            m.d.sync += [self.dice.eq(HAND.const(FIRST_HAND)), self.keep.eq(one_fewer)]
        with m.Elif(self.advance):
            for position, die in enumerate(self.dice):
                with m.If(sixes[position + 1 :].all()):
                    m.d.sync += die.eq(face)
        return m


def _by_count(m: Module, name: str, bits: Value, table: Sequence[int]) -> Value:
    """``table[n]``, where ``n`` of the five ``bits`` are 1, a clock later.

    The count is left in carry-save form, a one and two twos, which two full adders give. The truth
    table takes that as easily as it would a binary number.
    """
    bits = named(m, name, bits)
    first = named(m, f"{name}_first", tabulate(int.bit_count, bits[:3]))
    second = tabulate(int.bit_count, Cat(first[0], bits[3:]))
    count = delayed(m, name, Cat(second, first[1]))
    return tabulate(lambda n: table[n % 2 + 2 * (n >> 1).bit_count()], count)


class KeepRow(wiring.Component):
    """A keep's row in the table, whatever the order of its dice. It takes a keep on every clock::

        dice kept   5                4         3          2          1          0
        rows        46-255, 0-41     46-171    172-227    228-248    249-254    255

    Within a size, the rows are in :class:`KeepCounter`'s order. A keep's place in that order is a
    sum of binomial coefficients (the combinatorial number system), one for each face from 2 to 6,
    by how many kept dice show that face or more. So 3 3 6 is in row 172 + 1 + 1 + 1 + 15 + 21.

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

        def kept_from(face: int) -> Value:
            return self.keep & Cat(reaches(die, face) for die in self.dice)

        # fmt: off
        terms = [  #                      how many dice:  0    1    2    3   4    5
            _by_count(m, "from_6", kept_from(6),       [  0,   1,   2,   3,  4,   5]),
            _by_count(m, "from_5", kept_from(5),       [  0,   1,   3,   6, 10,  15]),
            _by_count(m, "from_4", kept_from(4),       [  0,   1,   4,  10, 20,  35]),
            _by_count(m, "from_3", kept_from(3),       [  0,   1,   5,  15, 35,  70]),
            _by_count(m, "from_2", kept_from(2),       [  0,   1,   6,  21, 56, 126]),
            _by_count(m, "first_row", self.keep,       [255, 249, 228, 172, 46,  46]),
        ]
        # fmt: on
        small, large = delayed(m, "small", sum(terms[:3])), delayed(m, "large", sum(terms[3:]))
        m.d.comb += self.row.eq(small + large)
        return m
