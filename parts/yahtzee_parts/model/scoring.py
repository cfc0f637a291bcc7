"""The reference model of scoring. It shares no logic with the gateware, and is written for reading.

Dice are five faces from 1 to 6, categories are their names in scripts, `rules` is what every
`rules=` takes, and `unfilled` is any collection of the categories that are still open.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import product

from yahtzee_hdl.rules import AnyRules, HouseRules

Dice = Sequence[int]

RULE_SETS = ("handheld", "official", "classic")

UPPER = ("aces", "twos", "threes", "fours", "fives", "sixes")
SETS = ("three-of-a-kind", "four-of-a-kind", "full-house", "chance")
STRAIGHTS = ("small-straight", "large-straight")
CATEGORIES = (
    *UPPER,
    "three-of-a-kind",
    "four-of-a-kind",
    "full-house",
    "small-straight",
    "large-straight",
    "chance",
    "yahtzee",
)

HANDS = tuple(product(range(1, 7), repeat=5))


def bits_of(categories: Collection[str]) -> int:
    """A number with a bit for each of ``categories``, as on the port ``unfilled``."""
    return sum(1 << CATEGORIES.index(name) for name in categories)


def base(rules: AnyRules) -> str:
    """The name of the rule set. House rules have the one that they are based on."""
    return HouseRules.of(rules).rule_set


def fixed_points(rules: AnyRules) -> dict[str, int]:
    house = HouseRules.of(rules)
    return {
        "full-house": house.full_house,
        "small-straight": house.small_straight,
        "large-straight": house.large_straight,
        "yahtzee": house.yahtzee,
    }


def five_alike(dice: Dice) -> bool:
    return len(set(dice)) == 1


def qualifies(dice: Dice, category: str) -> bool:
    """Whether the dice have the pattern that the category asks for, without the Joker rule."""
    counts = sorted(Counter(dice).values())

    def run_of(length: int) -> bool:
        return any(set(range(low, low + length)) <= set(dice) for low in range(1, 7))

    match category:
        case "three-of-a-kind":
            return counts[-1] >= 3
        case "four-of-a-kind":
            return counts[-1] >= 4
        case "full-house":
            return counts == [2, 3]
        case "small-straight":
            return run_of(4)
        case "large-straight":
            return run_of(5)
        case "yahtzee":
            return counts == [5]
    assert category in CATEGORIES, category
    return True


def is_extra(rules: AnyRules, dice: Dice, unfilled: Collection[str]) -> bool:
    """Whether the dice are five alike with YAHTZEE filled. `classic` has no rule for that."""
    return five_alike(dice) and "yahtzee" not in unfilled and base(rules) != "classic"


def is_automatic(rules: AnyRules, dice: Dice, unfilled: Collection[str]) -> bool:
    """Whether the game enters the dice in YAHTZEE by itself."""
    return five_alike(dice) and "yahtzee" in unfilled and base(rules) == "handheld"


def joker_group(rules: AnyRules) -> tuple[str, ...]:
    return STRAIGHTS if base(rules) == "handheld" else SETS + STRAIGHTS


def allowed(rules: AnyRules, dice: Dice, unfilled: Collection[str]) -> set[str]:
    """The set of categories in which the dice may be entered."""
    if is_automatic(rules, dice, unfilled):
        return {"yahtzee"}
    if not is_extra(rules, dice, unfilled):
        return set(unfilled)
    own = (UPPER[dice[0] - 1],)
    lower = [SETS, STRAIGHTS] if base(rules) == "handheld" else [SETS + STRAIGHTS]
    for group in [own, *lower, UPPER]:
        if choices := set(group) & set(unfilled):
            return choices
    return set()


def joker(rules: AnyRules, dice: Dice, unfilled: Collection[str]) -> bool:
    """Whether the dice are a Joker."""
    return is_extra(rules, dice, unfilled) and not allowed(rules, dice, unfilled).isdisjoint(
        joker_group(rules)
    )


def bonus(rules: AnyRules, dice: Dice, unfilled: Collection[str], has_fifty: bool) -> bool:
    """Whether entering the dice earns the Yahtzee bonus."""
    return is_extra(rules, dice, unfilled) and bool(has_fifty)


def points(rules: AnyRules, dice: Dice, category: str, unfilled: Collection[str]) -> int:
    """The points of an allowed category, without bonuses."""
    if category in UPPER:
        face = UPPER.index(category) + 1
        return face * list(dice).count(face)
    wild = is_extra(rules, dice, unfilled) or (
        five_alike(dice) and category == "full-house" and base(rules) == "classic"
    )
    if wild or qualifies(dice, category):
        return fixed_points(rules).get(category, sum(dice))
    return 0


@dataclass
class ScoreCard:
    """One player's score card."""

    rules: AnyRules = "handheld"
    entries: dict[str, int] = field(default_factory=dict)
    yahtzee_bonus: int = 0

    @property
    def unfilled(self) -> list[str]:
        """The open categories, in the arrow's order."""
        return [category for category in CATEGORIES if category not in self.entries]

    @property
    def complete(self) -> bool:
        return not self.unfilled

    @property
    def has_fifty(self) -> bool:
        return bool(self.entries.get("yahtzee"))

    @property
    def upper_sum(self) -> int:
        return sum(self.entries.get(category, 0) for category in UPPER)

    @property
    def upper_bonus(self) -> int:
        house = HouseRules.of(self.rules)
        return house.upper_bonus if self.upper_sum >= house.upper_target else 0

    @property
    def total(self) -> int:
        return sum(self.entries.values()) + self.upper_bonus + self.yahtzee_bonus

    def allowed(self, dice: Dice) -> set[str]:
        return allowed(self.rules, dice, self.unfilled)

    def joker(self, dice: Dice) -> bool:
        return joker(self.rules, dice, self.unfilled)

    def points(self, dice: Dice, category: str) -> int:
        return points(self.rules, dice, category, self.unfilled)

    def enter(self, dice: Dice, category: str) -> int:
        """Fill a category, and return the bonus points that the entry earned."""
        if category not in self.allowed(dice):
            raise ValueError(f"{dice} may not be entered in {category}")
        before = self.upper_bonus + self.yahtzee_bonus
        if bonus(self.rules, dice, self.unfilled, self.has_fifty):
            self.yahtzee_bonus += 100
        self.entries[category] = self.points(dice, category)
        return self.upper_bonus + self.yahtzee_bonus - before
