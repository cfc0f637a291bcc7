"""The vocabulary of the game: categories, rule sets and fixed points."""

from enum import StrEnum

from amaranth.lib import data

from .enums import Enum

__all__ = ["DICE", "FACE", "HAND", "ROLLS", "UPPER", "Category", "Rules"]

DICE = 5
ROLLS = 3
FACE = 3  # bits of a die, which holds 1 to 6
HAND = data.ArrayLayout(FACE, DICE)  # the left die is the lowest

FULL_HOUSE_POINTS = 25
SMALL_STRAIGHT_POINTS = 30
LARGE_STRAIGHT_POINTS = 40
YAHTZEE_POINTS = 50
UPPER_TARGET = 63
UPPER_BONUS = 35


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


class Rules(StrEnum):
    """What five of a kind may do. It is fixed when a design is built; see docs/rules.md."""

    HANDHELD = "handheld"
    OFFICIAL = "official"
    CLASSIC = "classic"

    @classmethod
    def _missing_(cls, value: object) -> None:
        raise ValueError(f"rules must be one of {', '.join(cls)}, not {value!r}")
