"""What an entry earns, and which card it leads to."""

from amaranth import Cat, Module, Mux
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import delayed, tabulate
from ..rules import HAND, UPPER, YAHTZEE_BONUS, Category, HouseRules
from ..scorer import is_automatic
from .worths import CARD, ROW, outcome_row

__all__ = ["EntryScorer"]


class EntryScorer(wiring.Component):
    """Asks ``scorer`` about an entry on every clock, and finds the card that would follow it.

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

    def __init__(self, scorer: wiring.Component, rules: HouseRules) -> None:
        self.scorer, self.rules = scorer, rules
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

        # The dice that score in an upper category. For a lower one, 0 matches none.
        own_face = tabulate(lambda n: n + 1 if n < len(UPPER) else 0, self.category)
        matching = delayed(m, "matching", Cat(die == own_face for die in self.dice))
        category = delayed(m, "category", self.category)
        scored = delayed(m, "scored", scorer.points)
        bonus = Mux(delayed(m, "bonus", scorer.bonus), YAHTZEE_BONUS, 0)

        automatic = is_automatic(self.rules, self.dice, self.card.unfilled)
        fifty = (category == Category.YAHTZEE) & scored.any()
        count = tabulate(int.bit_count, matching) | fifty
        m.d.comb += [
            self.allowed.eq(delayed(m, "allowed", scorer.allowed, 2)),
            self.automatic.eq(delayed(m, "automatic", automatic, 2)),
            self.points.eq(delayed(m, "points", scored + bonus)),
            self.row.eq(delayed(m, "row", outcome_row(category, count))),
        ]
        return m
