"""The LCD as characters."""

from collections.abc import Iterator
from itertools import groupby

from ..device import BITS, Picture
from ..view import CATEGORIES, CATEGORY_WORDS

__all__ = ["DIE_COLUMNS", "HEIGHT", "WIDTH", "as_text", "runs"]

WIDTH, HEIGHT = 72, 16
DIE_COLUMNS = (3, 17, 31, 45, 59)

#: An unlit segment differs in shape as well as in colour, so the display reads without colour.
GHOST = "·"

_NAME_CENTRES = (6, 18, 30, 42, 54, 66, 5, 15, 27, 38, 45, 54, 65)
_PIPS = {
    "centre": [(2, 5)],
    "rising": [(1, 8), (3, 2)],
    "falling": [(1, 2), (3, 8)],
    "sides": [(2, 2), (2, 8)],
}
_STROKES = {
    "a": (0, 1, "━━"),
    "b": (1, 3, "┃"),
    "c": (3, 3, "┃"),
    "d": (4, 1, "━━"),
    "e": (3, 0, "┃"),
    "f": (1, 0, "┃"),
    "g": (2, 1, "━━"),
}
_ONES_COLUMNS = {"sub-total": 9, "roll-value": 23, "score": 66}
_WORDS = {
    "label.sub-total": (10, 3, "SUB-TOTAL"),
    "label.roll-value": (10, 17, "ROLL VALUE"),
    "label.score": (10, 65, "SCORE"),
    "label.high-score": (10, 60, "HIGH SCORE"),
    "rolls.1": (10, 37, "■"),
    "rolls.2": (10, 40, "■"),
    "rolls.3": (10, 43, "■"),
    "prompt.roll": (12, 31, "ROLL"),
    "prompt.hold": (12, 37, "HOLD"),
    "prompt.select": (12, 43, "SELECT"),
    "prompt.enter-score": (13, 35, "ENTER SCORE"),
    "prompt.joker": (14, 34, "JOKER"),
    "prompt.bonus": (14, 42, "BONUS"),
    "prompt.game-over": (15, 36, "GAME OVER"),
}


def _marks() -> Iterator[tuple[str | None, int, int, str]]:
    """Each segment's row, column and text. Outlines that are always there have no name."""
    for index, category in enumerate(CATEGORIES):
        row, centre = 0 if index < 6 else 8, _NAME_CENTRES[index]
        word = CATEGORY_WORDS[index]  # the LCD's digits would look like the HOLD keys
        yield f"name.{category}", row, centre - len(word) // 2, word
        yield f"arrow.{category}", row + 1, centre, "▲"
    for die, left in enumerate(DIE_COLUMNS, 1):
        for row, text in enumerate(["╭─────────╮", *["│         │"] * 3, "╰─────────╯"]):
            yield None, 2 + row, left, text
        for pips, places in _PIPS.items():
            yield from ((f"die.{die}.{pips}", 2 + row, left + x, "●") for row, x in places)
        yield f"held.{die}", 7, left + 4, "HOLD"
    for name in BITS:
        number, _, rest = name.partition(".")
        if number in _ONES_COLUMNS:
            place, strokes = rest.split(".")
            for row, x, text in (_STROKES[stroke] for stroke in strokes):
                yield name, 11 + row, _ONES_COLUMNS[number] - 5 * int(place) + x, text
    yield from ((name, *mark) for name, mark in _WORDS.items())


_MARKS = list(_marks())


def runs(picture: Picture) -> list[list[tuple[str, bool]]]:
    """Each row as pieces of text, and whether each is dark or only a faint, unlit segment."""
    cells = [[(" ", True)] * WIDTH for _ in range(HEIGHT)]
    for name, row, left, text in _MARKS:
        lit = name is None or bool(picture & BITS[name])
        for column, character in enumerate(text, left):
            if character != " " and (lit or cells[row][column][0] == " "):
                cells[row][column] = (character, True) if lit else (GHOST, False)
    return [
        [("".join(c for c, _ in run), dark) for dark, run in groupby(row, lambda cell: cell[1])]
        for row in cells
    ]


def as_text(picture: Picture) -> str:
    """The lit segments alone, in a frame."""
    rows = ("".join(t if dark else " " * len(t) for t, dark in row) for row in runs(picture))
    return "\n".join([f"┌{'─' * WIDTH}┐", *(f"│{row}│" for row in rows), f"└{'─' * WIDTH}┘"])
