"""What an entry earns, and which card it leads to."""

from amaranth import Cat, Module, Mux
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import one_of, plus_one, tabulate
from ..rules import FACE, HAND, UPPER, YAHTZEE_BONUS, Category, Rules
from ..scorer import Scorer
from .pipeline import delayed
from .worths import CARD, ROW, outcome_row

__all__ = ["Entry"]


class Entry(wiring.Component):
    """A :class:`Scorer`, with registers behind it. It takes an entry on every clock.

    Parameters
    ----------
    rules : Rules or str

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
        With the 100. The 35 are part of the next card's worth.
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
        self.rules = Rules(rules)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.scorer = scorer = Scorer(rules=self.rules)
        m.d.comb += [
            scorer.dice.eq(self.dice),
            scorer.category.eq(self.category),
            scorer.unfilled.eq(self.card.unfilled),
            scorer.has_fifty.eq(self.card.has_fifty),
        ]

        face = plus_one(self.category.as_value()[:FACE])
        matching = delayed(m, "matching", Cat(die == face for die in self.dice))
        category = delayed(m, "category", self.category)
        points = delayed(m, "points", scorer.points)

        fifty = (category == Category.YAHTZEE) & points.any()
        count = Mux(one_of(category, *UPPER), tabulate(int.bit_count, matching), fifty)
        m.d.sync += [
            self.allowed.eq(delayed(m, "allowed", scorer.allowed)),
            self.automatic.eq(delayed(m, "automatic", scorer.automatic)),
            self.points.eq(points + Mux(delayed(m, "bonus", scorer.bonus), YAHTZEE_BONUS, 0)),
            self.row.eq(outcome_row(category, count)),
        ]
        return m
