"""From lines of marked-up text to the words of a ROM.

In a line, ``{heading}`` changes to that :class:`Style`, ``{score:2}`` leaves room for that
:class:`Field` of player or die 2, and ``{round}`` for that :class:`Digit`. What lies between two
``{keyboard}`` is blank where there is none. A line starts plain, and is padded to the screen's
width. Each word is one of these::

      7   6   5   4   3   2   1   0
    +---+---------------------------+
    | 0 |         character         |    a Word
    +---+---+-----------------------+
    | 1 | 0 |   spaces, less one    |    a Word with a Code
    +---+---+-----------+-----------+
    | 1 | 1 |   field   |   which   |    a Word with a Code with a Slot
    +---+---+-----------+-----------+

``which`` is the style, the number, the die or the player. ``{keyboard}`` is a die that does not
exist.
"""

import re
from collections.abc import Iterator, Sequence
from string import Formatter

from amaranth.lib import data

from ..enums import Enum
from ..io.characters import CHARACTER, COLUMNS, ROWS
from .looks import ARROW_CODES, DIE_COLUMNS, Style
from .ports import NAME_LENGTH

__all__ = [
    "CURRENT",
    "KEYBOARD_ONLY",
    "WIDTHS",
    "WINNER",
    "Code",
    "Digit",
    "Field",
    "Slot",
    "Word",
    "assemble",
    "width_of",
]


class Field(Enum, shape=3):
    """A part of the screen that the state of the game fills in, or a change of style."""

    STYLE = 0
    NUMBER = 1
    PIPS = 2
    MARK = 3
    NAME = 4
    HEAD = 5  # a name, aligned to the right as the scores below it are
    SCORE = 6  # the row says which
    VERDICT = 7


WIDTHS = dict.fromkeys(Field, NAME_LENGTH) | {
    Field.STYLE: 0,
    Field.NUMBER: 1,
    Field.PIPS: DIE_COLUMNS,
    Field.MARK: DIE_COLUMNS,
}


class Digit(Enum, shape=2):
    """The members of :class:`TableStatus` that show as one digit."""

    PLAYERS = 0
    ROUNDS = 1
    ROUND = 2
    ROLLS = 3


# Two more players that a name can belong to.
CURRENT = 3
WINNER = 4


class Slot(data.Struct):
    which: 3
    field: Field


KEYBOARD_ONLY = Slot.const({"field": Field.PIPS, "which": 7})


class Code(data.Struct):
    value: Slot.as_shape().size
    is_slot: 1


class Word(data.Struct):
    value: CHARACTER
    is_code: 1


def code(value: int, *, is_slot: bool) -> dict[str, int]:
    return {"is_code": 1, "value": Code.const({"value": value, "is_slot": is_slot}).as_bits()}


def rom_words(line: str) -> Iterator[tuple[dict[str, int], int]]:
    """Each word of a line, with its width."""
    for text, name, which, _ in Formatter().parse(line.translate(ARROW_CODES)):
        for run in re.findall(" +|.", text):
            if run.startswith(" "):
                yield code(len(run) - 1, is_slot=False), len(run)
            else:
                yield {"is_code": 0, "value": ord(run)}, 1
        if name == "keyboard":
            yield code(KEYBOARD_ONLY.as_bits(), is_slot=True), 0
        elif name:
            if name.upper() in Style.__members__:
                field, number = Field.STYLE, Style[name.upper()].value
            elif name.upper() in Digit.__members__:
                field, number = Field.NUMBER, Digit[name.upper()].value
            else:
                field, number = Field[name.upper()], int(which or 0)
            slot = Slot.const({"field": field, "which": number})
            yield code(slot.as_bits(), is_slot=True), WIDTHS[field]


def width_of(line: str) -> int:
    return sum(width for _, width in rom_words(line))


def assemble(pages: Sequence[Sequence[str]]) -> tuple[list[dict[str, int]], list[int]]:
    """The words, and where each row of each page starts in them. Equal lines are stored once."""
    words: list[dict[str, int]] = []
    starts: dict[str, int] = {}
    for page in pages:
        if len(page) != ROWS:
            raise ValueError(f"a page has {ROWS} rows, not {len(page)}")
        for line in page:
            if (width := width_of(line)) > COLUMNS:
                raise ValueError(f"a line has {COLUMNS} columns, not {width}: {line!r}")
            if line not in starts:
                starts[line] = len(words)
                words += (word for word, _ in rom_words(line + " " * (COLUMNS - width)))
    return words, [starts[line] for page in pages for line in page]
