"""One player's score card."""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from . import bcd
from .logic import named, one_of, reaches
from .rules import FIGURES, POINTS_BITS, UPPER, AnyRules, Category, HouseRules, Rules

__all__ = ["COUNT_STEPS", "TOTAL_BITS", "Card"]

TOTAL_BITS = 13  # 1,575 in BCD
#: The most clocks that an entry counts for, in any house: its points, a pause and the upper bonus.
COUNT_STEPS = 2**POINTS_BITS - 1 + 1 + FIGURES["upper-bonus"]


class Card(wiring.Component):
    """Which categories are filled, the upper sum, and the total. A reset clears it.

    The total is kept in decimal, as it is shown, and gains its points one a clock: a counter is
    far smaller than a decimal adder. By the usual rules, an entry takes at most 66 clocks to count.

    Parameters
    ----------
    rules : Rules, str or HouseRules
        For the upper bonus.

    Members
    -------
    category : In(Category)
    points : In(6)
    hundred : In(1)
        The entry earns the Yahtzee bonus of 100 points.
    offered : In(1)
        ``category`` and ``points`` hold a possible entry, which ``sub_total`` includes.
    enter : In(1)
        Makes the entry. Only while ``offered``, and never while ``counting``.
    unfilled : Out(13)
        A bit for each open category.
    full : Out(1)
        No category is open.
    has_fifty : Out(1)
        YAHTZEE is filled, and not with 0.
    sub_total : Out(7)
        The upper sum without its bonus, as it would be after the entry on offer. Binary.
    bonus_due : Out(1)
        High from the clock after the entry that earns the upper bonus, until that starts to count.
    total : Out(13)
        Bonuses included. BCD.
    counting : Out(1)
        ``total`` is not final yet.

    Attributes
    ----------
    filled, upper, bonus_paid, owed : Signal
        The registers, for proofs and saves. ``owed`` is what the total has yet to gain.
    """

    category: In(Category)
    points: In(POINTS_BITS)
    hundred: In(1)
    offered: In(1)
    enter: In(1)

    unfilled: Out(len(Category))
    full: Out(1)
    has_fifty: Out(1)
    sub_total: Out(7)
    bonus_due: Out(1)
    total: Out(TOTAL_BITS)
    counting: Out(1)

    def __init__(self, *, rules: AnyRules = Rules.HANDHELD) -> None:
        self.rules = HouseRules.of(rules)
        self.filled = Signal(len(Category))
        self.upper = Signal(7)
        self.bonus_paid = Signal()
        self.owed = Signal(POINTS_BITS)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        filled, upper, bonus_paid, owed = self.filled, self.upper, self.bonus_paid, self.owed

        goes_upper = self.offered & one_of(self.category, *UPPER)
        offered_sum = named(m, "offered_sum", upper + Mux(goes_upper, self.points, 0))
        m.d.comb += [
            self.unfilled.eq(~filled),
            self.full.eq(filled.all()),
            self.sub_total.eq(offered_sum),
            self.bonus_due.eq(reaches(upper, self.rules.upper_target) & ~bonus_paid),
            self.counting.eq(owed.any() | self.bonus_due),
        ]

        with m.If(self.enter):
            m.d.sync += [owed.eq(self.points), upper.eq(self.sub_total)]
            # With a user's scorer, one entry could overflow the upper sum, so that saturates.
            if self.rules.upper_target + 2**POINTS_BITS - 2 >= 2 ** len(upper):
                with m.If(offered_sum[-1]):
                    m.d.sync += upper[-3:].eq(-1)
            m.d.sync += filled.eq(filled | 1 << self.category.as_value())
            with m.If(self.category == Category.YAHTZEE):
                m.d.sync += self.has_fifty.eq(self.points.any())
        with m.Elif(owed.any()):
            m.d.sync += owed.eq(owed - 1)
        with m.Elif(self.bonus_due):
            m.d.sync += [owed.eq(self.rules.upper_bonus), bonus_paid.eq(1)]

        bcd.count_up(m, self.total, {0: owed.any(), 2: self.enter & self.hundred})
        return m
