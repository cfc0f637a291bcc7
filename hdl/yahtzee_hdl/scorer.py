"""The combinational scorer."""

from collections.abc import Sequence

from amaranth import Cat, Const, Module, Mux, Signal, Value
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from .logic import any_of, at_least, named, one_of, plus_one
from .rules import DICE, FACE, HAND, POINTS_BITS, UPPER, AnyRules, Category, HouseRules, Rules

__all__ = ["Scorer", "ScorerPorts", "is_automatic"]

#: The members of every scorer, ours or a user's. :class:`Scorer` says what they mean.
ScorerPorts = wiring.Signature(
    {
        "dice": In(HAND),
        "category": In(Category),
        "unfilled": In(len(Category)),
        "has_fifty": In(1),
        "points": Out(POINTS_BITS),
        "allowed": Out(1),
        "joker": Out(1),
        "bonus": Out(1),
    }
)

# No die shows 0 or 7, so two of its three bits are enough to know any face.
FACE_BITS = {1: "00-", 2: "0-0", 3: "-11", 4: "-00", 5: "1-1", 6: "11-"}

# Where an extra five of a kind may go once its own upper category is filled.
SAME = (Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND, Category.FULL_HOUSE, Category.CHANCE)
STRAIGHTS = (Category.SMALL_STRAIGHT, Category.LARGE_STRAIGHT)


class Pattern(data.Struct):
    """What the scorer sees in a hand: all that its points depend on."""

    dice: HAND
    category: Category
    upper: 1  # the category is in the upper row
    present: 6  # a bit for each face that some die shows
    matching: DICE  # the dice that show an upper category's face, or else that of three alike
    five_alike: 1
    wild: 1  # five alike count as a full house or a straight


def _present(dice: data.View) -> Value:
    """A bit for each face that some die shows."""
    return Cat(any_of(die.matches(bits) for die in dice) for bits in FACE_BITS.values())


def is_automatic(rules: HouseRules, dice: data.View, unfilled: Value) -> Value:
    """Whether ``dice`` go into YAHTZEE without asking. A game works this out for itself, whatever
    its scorer is. Blank dice (all 0) match several faces, so they never count as five alike."""
    if rules.rule_set != Rules.HANDHELD:
        return Const(0)
    return ~at_least(2, _present(dice)) & unfilled[Category.YAHTZEE.value]


def _points(m: Module, hand: Pattern, rules: HouseRules) -> Signal:
    """The points of ``hand`` in its category, without bonuses."""

    def alike(count: int) -> Value:
        return at_least(count, hand.matching)

    def run(length: int) -> Value:
        return any_of(hand.present[low : low + length].all() for low in range(7 - length))

    # One adder: the upper row sums the matching dice, the lower row all of them.
    matching: Value = hand.matching
    counted = (Mux(matching[n] | ~hand.upper, die, 0) for n, die in enumerate(hand.dice))
    total = named(m, "total", Value.cast(sum(counted))[:5])
    full_house = ~at_least(3, hand.present) & ~alike(4)

    scored = Signal(POINTS_BITS)
    with m.Switch(hand.category):
        for categories, qualifies, points in [
            ([*UPPER, Category.CHANCE], 1, total),
            ([Category.THREE_OF_A_KIND], alike(3), total),
            ([Category.FOUR_OF_A_KIND], alike(4), total),
            ([Category.FULL_HOUSE], full_house | hand.wild, rules.full_house),
            ([Category.SMALL_STRAIGHT], run(4) | hand.wild, rules.small_straight),
            ([Category.LARGE_STRAIGHT], run(5) | hand.wild, rules.large_straight),
            ([Category.YAHTZEE], hand.five_alike, rules.yahtzee),
        ]:
            with m.Case(*categories), m.If(qualifies):
                m.d.comb += scored.eq(points)
    return scored


class Scorer(wiring.Component):
    """What a hand is worth in one category, and whether it may go there. It has no clock.

    Parameters
    ----------
    rules : Rules, str or HouseRules

    Members
    -------
    dice : In(HAND)
        Five faces, each 1 to 6.
    category : In(Category)
    unfilled : In(13)
        A bit for each category that is still open.
    has_fifty : In(1)
        YAHTZEE is filled, with 50.
    points : Out(6)
        Without bonuses; meaningful where ``allowed``.
    allowed : Out(1)
        The hand may be entered in ``category``.
    joker : Out(1)
        The hand qualifies for the Joker, whatever ``category`` is.
    bonus : Out(1)
        Entering the hand earns the Yahtzee bonus.

    Attributes
    ----------
    pattern : Signal(Pattern)
        What the scorer has found in the hand, for waveforms.
    """

    def __init__(self, *, rules: AnyRules = Rules.HANDHELD) -> None:
        self.rules = HouseRules.of(rules)
        self.pattern = Signal(Pattern)
        super().__init__(ScorerPorts)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        present = named(m, "present", _present(self.dice))
        five_alike = named(m, "five_alike", ~at_least(2, present))

        # The majority trick: if three dice are alike, a vote on each bit spells their face. So
        # five comparators serve both the upper row and the "same" categories.
        upper = named(m, "upper", one_of(self.category, *UPPER))
        votes = (Cat(die[bit] for die in self.dice) for bit in range(FACE))
        majority = Cat(at_least(3, vote) for vote in votes)
        own_face = plus_one(self.category.as_value()[:FACE])
        wanted = named(m, "wanted", Mux(upper, own_face, majority))
        matching = named(m, "matching", Cat(die == wanted for die in self.dice))

        extra = named(m, "extra", five_alike & ~self._any_open(Category.YAHTZEE))
        m.d.comb += self.allowed.eq(self._is_open())

        # The rule sets differ only for five alike: where they may go, and when they are wild.
        match self.rules.rule_set:
            case Rules.CLASSIC:
                wild = five_alike & (self.category == Category.FULL_HOUSE)
            case Rules.OFFICIAL:
                wild = extra
                with m.If(extra):
                    self._place_extra(m, present, upper, matching, first=(), joker=SAME + STRAIGHTS)
            case Rules.HANDHELD:
                wild = five_alike
                with m.If(extra):
                    self._place_extra(m, present, upper, matching, first=SAME, joker=STRAIGHTS)
                with m.Elif(five_alike):
                    m.d.comb += self.allowed.eq(self.category == Category.YAHTZEE)

        pattern = self.pattern
        m.d.comb += [
            pattern.dice.eq(self.dice),
            pattern.category.eq(self.category),
            pattern.upper.eq(upper),
            pattern.present.eq(present),
            pattern.matching.eq(matching),
            pattern.five_alike.eq(five_alike),
            pattern.wild.eq(wild),
        ]
        m.d.comb += self.points.eq(_points(m, pattern, self.rules))
        return m

    def _is_open(self) -> Value:
        return self.unfilled.bit_select(self.category.as_value(), 1)

    def _any_open(self, *group: Category) -> Value:
        return any_of(self.unfilled[category.value] for category in group)

    def _place_extra(
        self,
        m: Module,
        present: Value,
        upper: Value,
        matching: Value,
        *,
        first: Sequence[Category],
        joker: Sequence[Category],
    ) -> None:
        """An extra five of a kind must go to the first group that has room: its own upper
        category, ``first``, ``joker``, and last whatever is left of the upper row."""
        m.d.comb += self.bonus.eq(self.has_fifty)
        with m.If((present & self.unfilled[: len(UPPER)]).any()):
            m.d.comb += self.allowed.eq(self._is_open() & upper & matching[2])  # any die will do
        with m.Elif(self._any_open(*first)):
            m.d.comb += self.allowed.eq(self._is_open() & one_of(self.category, *first))
        with m.Elif(self._any_open(*joker)):
            m.d.comb += [self.allowed.eq(self._is_open() & ~upper), self.joker.eq(1)]
