"""The rules of scoring as logic, for proofs. It is written to be clear, not to be small."""

from collections.abc import Callable, Sequence

from amaranth import Cat, Const, Module, Mux, Signal, Value

from yahtzee_hdl.rules import AnyRules

from ..model.scoring import CATEGORIES, SETS, STRAIGHTS, UPPER, base, bits_of, fixed_points

__all__ = ["Specification", "is_face", "mask"]

FACES = range(1, 7)


def mask(*categories: str) -> Const:
    return Const(bits_of(categories), len(CATEGORIES))


def is_face(die: Value) -> Value:
    return (die >= 1) & (die <= 6)


class Specification:
    """What `dice` are worth. The logic goes into the module `m`.

    Attributes
    ----------
    allowed : Signal(13)
        A bit for each category in which the dice may be entered.
    points : Signal(6)
        What they score in `category`.
    joker, bonus, automatic : Signal(1)
        They are a Joker; they earn the Yahtzee bonus; they go into YAHTZEE without a press.
    """

    def __init__(
        self,
        m: Module,
        rules: AnyRules,
        *,
        dice: Sequence[Value],
        category: Value,
        unfilled: Value,
        has_fifty: Value,
    ) -> None:
        rules, fixed = base(rules), fixed_points(rules)
        counts = {face: Signal(3, name=f"count_{face}") for face in FACES}
        m.d.comb += [counts[face].eq(sum(die == face for die in dice)) for face in FACES]
        total = Signal(6)
        m.d.comb += total.eq(sum(dice))

        def some_count(test: Callable[[Value], Value]) -> Value:
            return Cat(test(count) for count in counts.values()).any()

        def run_of(length: int) -> Value:
            runs = (range(low, low + length) for low in range(1, 8 - length))
            return Cat(Cat(counts[face] != 0 for face in run).all() for run in runs).any()

        five_alike, extra = Signal(), Signal()
        self.automatic, self.joker, self.bonus = Signal(), Signal(), Signal()
        self.allowed, self.points = Signal(len(CATEGORIES)), Signal(6)

        yahtzee_open = (unfilled & mask("yahtzee")).any()
        m.d.comb += [
            five_alike.eq(some_count(lambda n: n == 5)),
            extra.eq(five_alike & ~yahtzee_open & (rules != "classic")),
            self.automatic.eq(five_alike & yahtzee_open & (rules == "handheld")),
            self.bonus.eq(extra & has_fifty),
        ]

        own = Cat(counts[face] == 5 for face in FACES)
        if rules == "handheld":
            groups = [(own, 0), (mask(*SETS), 0), (mask(*STRAIGHTS), 1), (mask(*UPPER), 0)]
        else:
            groups = [(own, 0), (mask(*SETS, *STRAIGHTS), 1), (mask(*UPPER), 0)]
        with m.If(self.automatic):
            m.d.comb += self.allowed.eq(mask("yahtzee"))
        for group, is_joker in groups:
            with m.Elif(extra & (unfilled & group).any()):
                m.d.comb += [self.allowed.eq(unfilled & group), self.joker.eq(is_joker)]
        with m.Else():
            m.d.comb += self.allowed.eq(unfilled)

        full_house = some_count(lambda n: n == 3) & some_count(lambda n: n == 2)
        full_house |= five_alike & (rules == "classic")
        table = {name: face * counts[face] for face, name in enumerate(UPPER, 1)} | {
            "three-of-a-kind": Mux(some_count(lambda n: n >= 3), total, 0),
            "four-of-a-kind": Mux(some_count(lambda n: n >= 4), total, 0),
            "full-house": Mux(full_house | extra, fixed["full-house"], 0),
            "small-straight": Mux(run_of(4) | extra, fixed["small-straight"], 0),
            "large-straight": Mux(run_of(5) | extra, fixed["large-straight"], 0),
            "chance": total,
            "yahtzee": Mux(five_alike, fixed["yahtzee"], 0),
        }
        for name, points in table.items():
            with m.If(category == CATEGORIES.index(name)):
                m.d.comb += self.points.eq(points)
