"""A small stroke font, so that the artwork looks the same whatever fonts are installed."""

import re

__all__ = ["lettering"]

_HEIGHT = 6
_GAP = 1.7
_SPACE = 2.0
_PAIR = re.compile(r"([\d.]+),([\d.]+)")

_BOWL = "M0,6 0,0 2.3,0Q4,0 4,1.7 4,3.4 2.3,3.4L0,3.4"
_RING = "M1.8,0 2.2,0Q4,0 4,1.8L4,4.2Q4,6 2.2,6L1.8,6Q0,6 0,4.2L0,1.8Q0,0 1.8,0"

# SVG paths of absolute points, 6 high, with y downward. A glyph is as wide as its widest point.
_GLYPHS = {
    "A": "M0,6 1.8,0 2.4,0 4.2,6M.6,4.2 3.6,4.2",
    "B": "M0,2.9 2.2,2.9Q3.7,2.9 3.7,1.45 3.7,0 2.2,0L0,0 0,6 2.4,6Q4,6 4,4.45 4,2.9 2.2,2.9",
    "C": "M3.9,1.2Q3.6,0 2.2,0L1.8,0Q0,0 0,1.8L0,4.2Q0,6 1.8,6L2.2,6Q3.6,6 3.9,4.8",
    "D": "M0,0 2,0Q4,0 4,2L4,4Q4,6 2,6L0,6Z",
    "E": "M3.5,0 0,0 0,6 3.5,6M0,2.9 2.9,2.9",
    "F": "M3.5,0 0,0 0,6M0,3 2.9,3",
    "G": "M3.9,1.1Q3.6,0 2.2,0L1.8,0Q0,0 0,1.8L0,4.2Q0,6 1.8,6L2.2,6Q4,6 4,4.2L4,3.2 2.3,3.2",
    "H": "M0,0 0,6M4,0 4,6M0,3 4,3",
    "I": "M0,0 0,6",
    "J": "M3.4,0 3.4,4.3Q3.4,6 1.7,6 0,6 0,4.5",
    "K": "M0,0 0,6M3.7,0 0,3.8M1.4,2.5 3.9,6",
    "L": "M0,0 0,6 3.3,6",
    "M": "M0,6 0,0 2.5,4.2 5,0 5,6",
    "N": "M0,6 0,0 4,6 4,0",
    "O": _RING,
    "R": f"{_BOWL}M2.2,3.4 4,6",
    "S": "M3.8,1Q3.5,0 2,0 .1,0 .1,1.5 .1,2.6 2,2.95 4,3.3 4,4.5 4,6 2,6 .3,6 0,4.9",
    "T": "M0,0 4,0M2,0 2,6",
    "U": "M0,0 0,4.2Q0,6 1.8,6L2.2,6Q4,6 4,4.2L4,0",
    "V": "M0,0 1.9,6 2.3,6 4.2,0",
    "Y": "M0,0 2,3.4 4,0M2,3.4 2,6",
    "Z": "M.1,0 3.8,0 0,6 3.9,6",
    "1": "M0,1.2 1.7,0 1.7,6M0,6 3.4,6",
    "2": "M.1,1.3Q.3,0 2,0 3.8,0 3.8,1.6 3.8,2.6 2.6,3.6L0,6 4,6",
    "3": "M.2,.9Q.6,0 2,0 3.7,0 3.7,1.4 3.7,2.8 1.7,2.8 4,2.8 4,4.4 4,6 2,6 .4,6 0,5",
    "4": "M3.1,6 3.1,0 2.7,0 0,4.3 4.2,4.3",
    "5": "M3.6,0 .5,0 .3,2.6Q1,2.2 2,2.2 4,2.2 4,4.1 4,6 2,6 .4,6 0,5",
    "6": "M3.4,.3Q3,0 2.2,0 0,0 0,3L0,4.1Q0,6 2,6 4,6 4,4.2 4,2.4 2,2.4 .4,2.4 0,3.7",
    "-": "M0,3.3 2,3.3",
}


def _width(path: str) -> float:
    return max((float(x) for x, _ in _PAIR.findall(path)), default=_SPACE)


def lettering(text: str, x: float, y: float, height: float, *, weight: float = 0.17) -> str:
    """A stroked ``<path>`` that spells ``text``, centred on ``(x, y)``."""
    scale = height / _HEIGHT
    glyphs = ["" if letter == " " else _GLYPHS[letter] for letter in text]
    left = -(sum(_width(glyph) + _GAP for glyph in glyphs) - _GAP) / 2

    def place(point: re.Match[str]) -> str:
        across, down = left + float(point[1]), float(point[2]) - _HEIGHT / 2
        return f"{x + across * scale:.1f},{y + down * scale:.1f}"

    path = ""
    for glyph in glyphs:
        path += _PAIR.sub(place, glyph)
        left += _width(glyph) + _GAP
    return f'<path d="{path}" fill="none" stroke-width="{height * weight:.1f}"/>'
