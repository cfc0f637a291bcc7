"""What an entry earns, and which card it leads to."""

from amaranth import Module, Mux
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import delayed, tabulate
from ..rules import HAND, YAHTZEE_BONUS, Category, Rules
from ..scorer import Scorer, points_for
from .worths import CARD, ROW, outcome_row

__all__ = ["EntryScorer"]


class EntryScorer(wiring.Component):
    """A :class:`Scorer` in two stages, for a fast clock. It takes an entry on every one.

    Members
    -------
    card : In(CARD)
    dice : In(HAND)
    category : In(Category)
    allowed : Out(1)
        Like the other outputs, ``LATENCY`` clocks later.
    automatic : Out(1)
        The dice end the turn.
    points : Out(8)
        With the Yahtzee bonus. The upper bonus is part of the next card's worth.
    row : Out(8)
        Where the table has the next card.
    """

    LATENCY = 2

    card: In(CARD)
    dice: In(HAND)
    category: In(Category)
    allowed: Out(1)
    automatic: Out(1)
    points: Out(8)
    row: Out(ROW)

    def __init__(self, *, rules: Rules | str) -> None:
        self.scorer = Scorer(rules=rules)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.scorer = scorer = self.scorer
        m.d.comb += [
            scorer.dice.eq(self.dice),
            scorer.category.eq(self.category),
            scorer.unfilled.eq(self.card.unfilled),
            scorer.has_fifty.eq(self.card.has_fifty),
        ]

        hand = delayed(m, "pattern", scorer.pattern)
        points = delayed(m, "points", points_for(m, hand))
        bonus = Mux(delayed(m, "bonus", scorer.bonus, 2), YAHTZEE_BONUS, 0)
        fifty = (hand.category == Category.YAHTZEE) & hand.five_alike
        count = Mux(hand.upper, tabulate(int.bit_count, hand.matching), fifty)
        m.d.comb += [
            self.allowed.eq(delayed(m, "allowed", scorer.allowed, 2)),
            self.automatic.eq(delayed(m, "automatic", scorer.automatic, 2)),
            self.points.eq(points + bonus),
            self.row.eq(delayed(m, "row", outcome_row(hand.category, count))),
        ]
        return m
