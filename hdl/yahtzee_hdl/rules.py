"""The vocabulary of the game: dice, categories, and the rules as one value."""

import reprlib
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cache

from amaranth.lib import data

from .enums import Enum

__all__ = [
    "DICE",
    "FACE",
    "FIGURES",
    "HAND",
    "MOST_ROLLS",
    "MOST_SCORE",
    "MOST_UPPER",
    "POINTS_BITS",
    "UPPER",
    "YAHTZEE_BONUS",
    "AnyRules",
    "Category",
    "HouseRules",
    "Rules",
]

# These are built into the scorer, the card and the displays, so no house rule changes them.
DICE = 5
FACE = 3  # bits of a die, which holds 1 to 6
MOST_ROLLS = 3
POINTS_BITS = 6
YAHTZEE_BONUS = 100

HAND = data.ArrayLayout(FACE, DICE)  # the left die is the lowest


class Category(Enum, shape=4):
    """The 13 lines of the card, in the arrow's order."""

    ACES = 0
    TWOS = 1
    THREES = 2
    FOURS = 3
    FIVES = 4
    SIXES = 5
    THREE_OF_A_KIND = 6
    FOUR_OF_A_KIND = 7
    FULL_HOUSE = 8
    SMALL_STRAIGHT = 9
    LARGE_STRAIGHT = 10
    CHANCE = 11
    YAHTZEE = 12

    @property
    def label(self) -> str:
        """The name in scripts and JSON, such as ``full-house``."""
        return self.name.lower().replace("_", "-")


UPPER = tuple(Category)[:6]
MOST_UPPER = DICE * sum(range(1, 7))


class Rules(StrEnum):
    """What five of a kind may do, fixed when a design is built; see docs/reference/rules.md."""

    HANDHELD = "handheld"
    OFFICIAL = "official"
    CLASSIC = "classic"

    @classmethod
    def _missing_(cls, value: object) -> None:
        raise ValueError(f"rules must be one of {', '.join(cls)}, not {value!r}")


_MOST_POINTS = 2**POINTS_BITS - 1
#: What a house may change, as files and scripts spell it, and the most that the gateware can hold.
FIGURES = {
    "rolls": MOST_ROLLS,
    "full-house": _MOST_POINTS,
    "small-straight": _MOST_POINTS,
    "large-straight": _MOST_POINTS,
    "yahtzee": _MOST_POINTS,
    "upper-target": MOST_UPPER,
    "upper-bonus": _MOST_POINTS,
}


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """A rule set with its figures. Every ``rules=`` takes one.

    Parameters
    ----------
    base : Rules or str, optional
        What five of a kind may do. By default, what it does in the game that is given these rules.
    rolls : int
        In a turn: 1 to 3.
    full_house, small_straight, large_straight, yahtzee : int
        Their points: 1 to 63.
    upper_target, upper_bonus : int
        The upper sum (1 to 105) that earns the upper bonus, and its points (1 to 63).
    """

    base: Rules | str | None = None
    rolls: int = 3
    full_house: int = 25
    small_straight: int = 30
    large_straight: int = 40
    yahtzee: int = 50
    upper_target: int = 63
    upper_bonus: int = 35

    def __post_init__(self) -> None:
        if self.base is not None and self.base not in tuple(Rules):
            raise ValueError(
                f"base must be one of {', '.join(Rules)}, not {reprlib.repr(self.base)}"
            )
        for name, most in FIGURES.items():
            value = getattr(self, name.replace("-", "_"))
            if type(value) is not int or not 1 <= value <= most:
                given = reprlib.repr(value)
                raise ValueError(f"{name} must be a whole number from 1 to {most}, not {given}")

    @staticmethod
    def of(rules: "AnyRules | None", default: Rules = Rules.HANDHELD) -> "HouseRules":
        """What a ``rules=`` argument stands for, in a game whose own rule set is ``default``."""
        if isinstance(rules, HouseRules):
            return rules if rules.base else replace(rules, base=default)
        return _usual(default if rules is None else Rules(rules))

    @property
    def rule_set(self) -> Rules:
        """``base`` as one of :class:`Rules`."""
        return Rules(self.base or Rules.HANDHELD)

    @property
    def changes(self) -> dict[str, int]:
        """The figures that are not the usual ones."""
        changed = (f.name for f in fields(self)[1:] if getattr(self, f.name) != f.default)
        return {name.replace("_", "-"): getattr(self, name) for name in changed}

    @property
    def highest_score(self) -> int:
        """The upper row and its bonus, three sums, the fixed points, and 12 Yahtzee bonuses."""
        fixed = self.full_house + self.small_straight + self.large_straight + self.yahtzee
        bonuses = 0 if self.rule_set == Rules.CLASSIC else 12 * YAHTZEE_BONUS
        return MOST_UPPER + self.upper_bonus + 3 * 6 * DICE + fixed + bonuses

    def __str__(self) -> str:
        """Their name in a script and in a save: ``official``, or ``official,full-house=30``."""
        changes = (f"{name}={value}" for name, value in self.changes.items())
        return ",".join([str(self.base), *changes] if self.base else changes)


#: What every ``rules=`` takes.
AnyRules = HouseRules | Rules | str

#: In the most generous house.
MOST_SCORE = MOST_UPPER + 3 * 6 * DICE + 5 * _MOST_POINTS + 12 * YAHTZEE_BONUS


@cache
def _usual(base: Rules) -> HouseRules:
    return HouseRules(base=base)
