"""The LCD on 128 by 64 pixels. Each segment has pixels of its own, as it has on glass."""

from ..io.oled import Artwork
from ..rules import DICE, Category
from .segments import ROLL_MARKS, SEGMENTS

__all__ = ["artwork", "printed", "shapes"]

Shape = set[tuple[int, int]]

# Five rows a glyph, from the top.
_FONT = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".## #.. #.# #.# .##",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.",
    "K": "#.# #.# ##. #.# #.#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": "### #.# #.# #.# ###",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#.# #.# #.# #.# .#.",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    "3": "##. ..# .#. ..# ##.",
    "4": "#.# #.# ### ..# ..#",
    "-": ".. .. ## .. ..",
    " ": ". . . . .",
}
_UPPER = [
    "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
    ".###. #...# ....# ...#. ..#.. .#... #####",
    ".###. #...# ....# ..##. ....# #...# .###.",
    "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
    "##### #.... ####. ....# ....# #...# .###.",
    ".###. #.... #.... ####. #...# #...# .###.",
]
_ARROW = "..#.. .###. #####"
_ROLL_MARK = ".###. ##### ##### ##### .###."

# Each word's middle and top.
_WORDS = {
    "label.high-score": ("HIGH SCORE", 109, 0),
    "label.score": ("SCORE", 118, 16),
    "label.sub-total": ("SUB-TOTAL", 69, 23),
    "label.roll-value": ("ROLL VALUE", 109, 23),
    "prompt.joker": ("JOKER", 39, 53),
    "prompt.bonus": ("BONUS", 69, 53),
    "prompt.game-over": ("GAME OVER", 109, 53),
    "prompt.roll": ("ROLL", 7, 59),
    "prompt.hold": ("HOLD", 32, 59),
    "prompt.select": ("SELECT", 62, 59),
    "prompt.enter-score": ("ENTER SCORE", 106, 59),
}
# The lower row's names, on one line or two, and their middles.
_LOWER = {"3 SAME": 8, "4 SAME": 28, "FULL HOUSE": 49, "SM": 66, "LG": 78, "CHANCE": 97}
_LOWER |= {"YAHT ZEE": 120}

_DIE, _DIE_PITCH = 15, 18
_PIPS = {
    "centre": [(1, 1)],
    "rising": [(0, 2), (2, 0)],
    "falling": [(0, 0), (2, 2)],
    "sides": [(0, 1), (2, 1)],
}


def _box(left: int, top: int, width: int, height: int) -> Shape:
    return {(left + x, top + y) for x in range(width) for y in range(height)}


def _rounded(left: int, top: int, size: int) -> Shape:
    corners = {(left + x, top + y) for x in (0, size - 1) for y in (0, size - 1)}
    return _box(left, top, size, size) - corners


def _bitmap(rows: str, middle: int, top: int) -> Shape:
    return {
        (middle - len(row) // 2 + x, top + y)
        for y, row in enumerate(rows.split())
        for x, dot in enumerate(row)
        if dot == "#"
    }


def _text(text: str, middle: int, top: int) -> Shape:
    rows = zip(*(_FONT[letter].split() for letter in text), strict=True)
    return _bitmap(" ".join(".".join(row) for row in rows), middle, top)


def _number(
    name: str, places: int, *, right: int, top: int, bar: int, post: int, weight: int
) -> dict[str, Shape]:
    """Seven strokes a place, and a leading 1. Posts are ``weight`` wide; bars lie between them."""
    drawn: dict[str, Shape] = {}
    for place in range(places + 1):
        far = right + 1 - weight - place * (bar + 2 * weight + 2)
        near = far - bar - weight
        strokes = {
            "a": _box(near + weight, top, bar, 1),
            "b": _box(far, top + 1, weight, post),
            "c": _box(far, top + post + 2, weight, post),
            "d": _box(near + weight, top + 2 * post + 2, bar, 1),
            "e": _box(near, top + post + 2, weight, post),
            "f": _box(near, top + 1, weight, post),
            "g": _box(near + weight, top + post + 1, bar, 1),
        }
        strokes["bc"] = strokes["b"] | strokes["c"]
        drawn |= {f"{name}.{place}.{stroke}": shape for stroke, shape in strokes.items()}
    return drawn


def shapes() -> dict[str, Shape]:
    """The pixels of each segment, by name."""
    drawn = {name: _text(*word) for name, word in _WORDS.items()}
    drawn |= _number("score", 3, right=127, top=6, bar=4, post=3, weight=2)
    drawn |= _number("sub-total", 2, right=75, top=29, bar=3, post=2, weight=1)
    drawn |= _number("roll-value", 2, right=115, top=29, bar=3, post=2, weight=1)

    for die in range(DICE):
        left = die * _DIE_PITCH
        drawn[f"held.{die + 1}"] = _text("HOLD", left + _DIE // 2, _DIE + 1)
        for group, pips in _PIPS.items():
            boxes = (_box(left + 2 + 4 * x, 2 + 4 * y, 3, 3) for x, y in pips)
            drawn[f"die.{die + 1}.{group}"] = set().union(*boxes)
    for roll in range(ROLL_MARKS):
        drawn[f"rolls.{roll + 1}"] = _bitmap(_ROLL_MARK, 2 + 7 * roll, 53)

    labels = [category.label for category in Category]
    for index, label in enumerate(labels[:6]):
        middle = 2 + 8 * index
        drawn[f"name.{label}"] = _bitmap(_UPPER[index], middle, 23)
        drawn[f"arrow.{label}"] = _bitmap(_ARROW, middle, 31)
    for label, (name, middle) in zip(labels[6:], _LOWER.items(), strict=True):
        lines = name.split()
        tops = (37, 43) if len(lines) == 2 else (40,)
        texts = (_text(line, middle, top) for line, top in zip(lines, tops, strict=True))
        drawn[f"name.{label}"] = set().union(*texts)
        drawn[f"arrow.{label}"] = _bitmap(_ARROW, middle, 49)

    return {name: drawn[name] for name in SEGMENTS}


def printed() -> Shape:
    """The pixels that are always lit: the dice's outlines."""
    lefts = range(0, DICE * _DIE_PITCH, _DIE_PITCH)
    outlines = (_rounded(x, 0, _DIE) - _box(x + 1, 1, _DIE - 2, _DIE - 2) for x in lefts)
    return set().union(*outlines)


def artwork() -> Artwork:
    """The picture of each segment, for an :class:`OledDriver`."""
    places = {pixel: SEGMENTS[name] for name, shape in shapes().items() for pixel in shape}
    return Artwork(places, printed())
