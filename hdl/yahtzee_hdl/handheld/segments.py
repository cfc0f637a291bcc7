"""The one table that names every segment of the LCD and gives its COM and SEG line.

Names have dots between their parts:

- ``score.2.g``, ``roll-value.0.a``, ``sub-total.1.c``: a number, a place (0 is the ones), a stroke.
  A leading 1 that is never another digit is one segment: ``score.3.bc`` and ``sub-total.2.bc``.
- ``die.1.centre``: the pips of a die (1 is the left one) that always light together.
- ``held.1``, ``rolls.1``, ``name.aces``, ``arrow.aces``, ``prompt.roll``, ``label.score``.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from ..io.glass import COMMONS
from ..rules import DICE, MOST_ROLLS, Category

__all__ = ["DIGITS", "PIPS", "ROLL_MARKS", "SEGMENTS", "STROKES"]

STROKES = "abcdefg"  # clockwise from the top, then the middle

#: The strokes of each digit.
DIGITS = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")

#: The faces that light each group of pips. ``rising`` and ``falling`` are the two diagonals.
PIPS = {"centre": (1, 3, 5), "rising": (2, 3, 4, 5, 6), "falling": (4, 5, 6), "sides": (6,)}

ROLL_MARKS = MOST_ROLLS

_NAMES = [f"name.{category.label}" for category in Category]
_ARROWS = [f"arrow.{category.label}" for category in Category]

# A row for each SEG line, a column for each common. A digit has a common to itself, so that the
# digits along seven lines share one decoder.
_ROWS: list[Sequence[str | None]] = [
    *(
        [f"score.0.{s}", f"score.1.{s}", f"score.2.{s}", "score.3.bc" if s == "b" else None]
        for s in STROKES
    ),
    *(
        [f"roll-value.0.{s}", f"roll-value.1.{s}", f"sub-total.0.{s}", f"sub-total.1.{s}"]
        for s in STROKES
    ),
    *([f"die.{die}.{pips}" for pips in PIPS] for die in range(1, DICE + 1)),
    *(_NAMES[first : first + COMMONS] for first in (0, 4, 8)),
    [_NAMES[12], "label.sub-total", "label.roll-value", "sub-total.2.bc"],
    *(_ARROWS[first : first + COMMONS] for first in (0, 4, 8)),
    [_ARROWS[12], None, None, None],
    ["held.1", "held.2", "held.3", "held.4"],
    ["held.5", "rolls.1", "rolls.2", "rolls.3"],
    ["prompt.roll", "prompt.hold", "prompt.select", "prompt.enter-score"],
    ["prompt.joker", "prompt.bonus", "prompt.game-over", None],
    ["label.score", "label.high-score", None, None],
]

#: Segment name to ``(com, seg)``.
SEGMENTS: Mapping[str, tuple[int, int]] = MappingProxyType(
    {name: (com, seg) for seg, row in enumerate(_ROWS) for com, name in enumerate(row) if name}
)
