"""Reading the LCD as a person would: from segments to dice, numbers and words."""

from collections.abc import Iterable
from functools import lru_cache

from yahtzee_hdl.handheld.segments import DIGITS, PIPS, ROLL_MARKS
from yahtzee_hdl.rules import DICE
from yahtzee_parts.model.handheld import View

from .device import BITS, Picture
from .saves.format import CATEGORIES

__all__ = [
    "CATEGORIES",
    "CATEGORY_WORDS",
    "FLASHERS",
    "PROMPTS",
    "View",
    "is_ready",
    "overlay",
    "prompting",
    "read_view",
]

#: The categories' names in the terminal. The LCD has the same, but digits for the upper row.
CATEGORY_WORDS = (
    *(category.upper() for category in CATEGORIES[:6]),
    *("3 SAME", "4 SAME", "FULL HOUSE", "SM", "LG", "CHANCE", "YAHTZEE"),
)
_PROMPTS = sorted(name.removeprefix("prompt.") for name in BITS if name.startswith("prompt."))
#: The names of everything that can flash.
FLASHERS = ("arrow", *_PROMPTS)


def _mask(prefix: str) -> Picture:
    return sum(bit for name, bit in BITS.items() if name.startswith(prefix))


#: The prompts' segments. One is lit only while it flashes, and so only when the game is ready.
PROMPTS = _mask("prompt.")
_ARROWS = _mask("arrow.")


def prompting(picture: Picture) -> bool:
    """Whether this is the lit half of a flash."""
    return bool(picture & PROMPTS)


def is_ready(picture: Picture) -> bool:
    """Whether the game shows that it waits for a press: a prompt is lit, or the LCD is blank."""
    return prompting(picture) or not picture


class _Glyph:
    """Some segments, and the value that each of their patterns stands for."""

    def __init__(self, prefix: str, patterns: dict[int, Iterable[str]]) -> None:
        self.prefix = prefix
        self.mask = _mask(f"{prefix}.")
        self.values = {
            sum(BITS[f"{prefix}.{part}"] for part in parts): value
            for value, parts in patterns.items()
        }

    def read(self, picture: Picture) -> int | None:
        pattern = picture & self.mask
        if pattern and pattern not in self.values:
            raise ValueError(f"the LCD shows nonsense at {self.prefix}")
        return self.values.get(pattern)


def _places(number: str, full: int, *, leading_one: bool) -> list[_Glyph]:
    places = [_Glyph(f"{number}.{place}", dict(enumerate(DIGITS))) for place in range(full)]
    return [*places, _Glyph(f"{number}.{full}", {1: ["bc"]})] if leading_one else places


_FACES = {face: [pips for pips, faces in PIPS.items() if face in faces] for face in range(1, 7)}
_DICE = [_Glyph(f"die.{die}", dict(_FACES)) for die in range(1, DICE + 1)]
_ROLLS = _Glyph("rolls", {n: map(str, range(1, n + 1)) for n in range(1, ROLL_MARKS + 1)})
_ARROW = _Glyph("arrow", {index: [name] for index, name in enumerate(CATEGORIES)})
_SCORE = _places("score", 3, leading_one=True)
_ROLL_VALUE = _places("roll-value", 2, leading_one=False)
_SUB_TOTAL = _places("sub-total", 2, leading_one=True)
_HELD = [(die, BITS[f"held.{die}"]) for die in range(1, DICE + 1)]
_OPEN = [(name, BITS[f"name.{name}"]) for name in CATEGORIES]
_FLASHERS = [("arrow", _ARROWS), *((name, BITS[f"prompt.{name}"]) for name in _PROMPTS)]


def _number(places: list[_Glyph], picture: Picture) -> int | None:
    digits = [place.read(picture) for place in places]
    while digits and digits[-1] is None:
        digits.pop()
    if None in digits or (len(digits) > 1 and digits[-1] == 0):
        raise ValueError(f"the LCD shows a gap or a leading zero near {places[0].prefix}")
    return sum((digit or 0) * 10**place for place, digit in enumerate(digits)) if digits else None


def overlay(lit: Picture, dark: Picture) -> Picture:
    """One picture from a flash's two halves. Steady segments come from the later half, because
    the high score may go off, or the game fall asleep, between the two."""
    return dark and dark | lit & (PROMPTS | _ARROWS)


@lru_cache(maxsize=64)
def read_view(lit: Picture, dark: Picture) -> View:
    """The view, from the pictures of a flash's lit half and of the dark half after it.

    Raises ``ValueError`` for segments that make no digit, die or arrow.
    """
    if not dark:
        return View()
    picture = overlay(lit, dark)
    flashing = picture & ~dark
    number, arrow = _number(_SCORE, picture), _ARROW.read(picture)
    return View(
        dice=tuple(face for die in _DICE if (face := die.read(picture))),
        held=tuple(die for die, bit in _HELD if picture & bit),
        rolls=_ROLLS.read(picture) or 0,
        open=tuple(name for name, bit in _OPEN if picture & bit),
        arrow=None if arrow is None else CATEGORIES[arrow],
        score=number if picture & BITS["label.score"] else None,
        high_score=number if picture & BITS["label.high-score"] else None,
        roll_value=_number(_ROLL_VALUE, picture),
        sub_total=_number(_SUB_TOTAL, picture),
        flashing=tuple(name for name, bits in _FLASHERS if flashing & bits),
        asleep=False,
    )
