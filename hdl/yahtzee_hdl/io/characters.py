"""The character screen that a terminal and a monitor both show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from amaranth.lib import data, stream

from . import font

__all__ = [
    "CHARACTER",
    "COLUMNS",
    "CUSTOM_CODES",
    "ROWS",
    "Cell",
    "CellStream",
    "Colour",
    "CustomGlyph",
    "Looks",
    "PlacedCell",
]

COLUMNS = 40
ROWS = 24
CHARACTER = 7  # bits: printable ASCII, or one of CUSTOM_CODES
STYLE = 3  # bits
CUSTOM_CODES = range(16, ord(" "))


class Cell(data.Struct):
    character: CHARACTER
    style: STYLE


class PlacedCell(data.Struct):
    cell: Cell
    column: range(COLUMNS)
    row: range(ROWS)


#: The whole screen in reading order, over and over.
CellStream = stream.Signature(PlacedCell)


class Colour(NamedTuple):
    """A terminal's colour, 0 to 7, and a monitor's red, green and blue, each 0 to 3.

    ``bright`` asks a terminal for the bright form, which it has for ink only.
    """

    ansi: int
    rgb: tuple[int, int, int]
    bright: bool = False


class CustomGlyph(NamedTuple):
    """A character of one's own: its dots, as in the font, and what a terminal shows instead."""

    dots: tuple[str, ...]
    stand_in: str


@dataclass(frozen=True)
class Looks:
    """What the cells of a screen look like.

    Parameters
    ----------
    palette : the ink and the paper of each style, by its number
    custom_glyphs : those of ``CUSTOM_CODES`` that are in use, by character
    border : what a monitor shows around the cells
    """

    palette: Sequence[tuple[Colour, Colour]]
    custom_glyphs: Mapping[str, CustomGlyph]
    border: Colour

    def __post_init__(self) -> None:
        if len(self.palette) != 1 << STYLE:
            raise ValueError(f"a palette has {1 << STYLE} styles, not {len(self.palette)}")
        for character in self.custom_glyphs:
            if ord(character) not in CUSTOM_CODES:
                raise ValueError(f"a glyph's code is in {CUSTOM_CODES}, not {ord(character)}")

    @property
    def glyphs(self) -> dict[str, tuple[str, ...]]:
        """The rows of dots of every character."""
        return font.GLYPHS | {key: glyph.dots for key, glyph in self.custom_glyphs.items()}

    def ascii(self, character: str) -> str:
        """``character`` as a terminal shows it."""
        glyph = self.custom_glyphs.get(character)
        return glyph.stand_in if glyph else character
