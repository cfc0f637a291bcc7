"""The vocabulary of the game: categories, rule sets and fixed points."""

from enum import StrEnum

from amaranth.lib import data

from .enums import Enum

__all__ = [
    "DICE",
    "FACE",
    "HAND",
    "MAX_SCORE",
    "POINTS_BITS",
    "ROLLS",
    "UPPER",
    "Category",
    "Rules",
]

# Edit these for a house rule. A value that the gateware cannot hold is refused just below.
ROLLS = 3
FULL_HOUSE_POINTS = 25
SMALL_STRAIGHT_POINTS = 30
LARGE_STRAIGHT_POINTS = 40
YAHTZEE_POINTS = 50
UPPER_TARGET = 63
UPPER_BONUS = 35

# These are built into the scorer, the card and the displays.
DICE = 5
FACE = 3  # bits of a die, which holds 1 to 6
POINTS_BITS = 6
YAHTZEE_BONUS = 100


def _check(reason: str, lowest: int, highest: int, **constants: int) -> None:
    allowed = f"{lowest} to {highest}" if lowest < highest else lowest
    for name, value in constants.items():
        if not (isinstance(value, int) and lowest <= value <= highest):
            raise ValueError(f"{name} must be {allowed}, not {value!r}: {reason}")


_check("the scorer and the displays are built for five dice", 5, 5, DICE=DICE)
_check("a die has six faces", 3, 3, FACE=FACE)
_check("the scorer's and the card's ports have that width", 6, 6, POINTS_BITS=POINTS_BITS)
_check("the card adds it by counting up the hundreds", 100, 100, YAHTZEE_BONUS=YAHTZEE_BONUS)
_check("the LCD has three roll marks", 1, 3, ROLLS=ROLLS)
_check("no upper sum is greater", 1, 105, UPPER_TARGET=UPPER_TARGET)
_check(
    f"points have {POINTS_BITS} bits",
    1,
    2**POINTS_BITS - 1,
    FULL_HOUSE_POINTS=FULL_HOUSE_POINTS,
    SMALL_STRAIGHT_POINTS=SMALL_STRAIGHT_POINTS,
    LARGE_STRAIGHT_POINTS=LARGE_STRAIGHT_POINTS,
    YAHTZEE_POINTS=YAHTZEE_POINTS,
    UPPER_BONUS=UPPER_BONUS,
)

HAND = data.ArrayLayout(FACE, DICE)  # the left die is the lowest

#: Five of a kind in every turn: the upper row, three sums of 30, the fixed points, and 12 extras.
MAX_SCORE = (
    (105 + UPPER_BONUS + 3 * 30)
    + (FULL_HOUSE_POINTS + SMALL_STRAIGHT_POINTS + LARGE_STRAIGHT_POINTS + YAHTZEE_POINTS)
    + 12 * YAHTZEE_BONUS
)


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
