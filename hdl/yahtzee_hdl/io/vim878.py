"""The Varitronix VIM-878, a stock glass of eight characters: its pins, and a font.

A character has 14 strokes, a point after it, and an apostrophe::

     ----A----
    | \\  |  / |
    F  H I J  B
    |   \\|/   |
     -G-- --K-
    |   /|\\   |
    E  N M L  C
    | /  |  \\ |
     ----D----  .
"""

from collections.abc import Mapping

from amaranth import Cat, Module, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from .glass import COMMONS, LINES, SegmentPort

__all__ = [
    "CHARACTERS",
    "COM_PINS",
    "FONT",
    "GLYPH_STROKES",
    "PLACES",
    "POINT",
    "SEG_PINS",
    "Vim878",
    "glyph",
]

CHARACTERS = 8
GLYPH_STROKES = "ABCDEFGHIJKLMN.'"
POINT = GLYPH_STROKES.index(".")

#: The glass's pin for each COM line, and for each SEG line.
COM_PINS = tuple(range(17, 21))
SEG_PINS = (*range(1, 17), *range(21, 37))

#: The ``(com, seg)`` of each ``(character, stroke)``. Characters count from 0, on the left.
PLACES: Mapping[tuple[int, str], tuple[int, int]] = {
    (n - 1, stroke): (common, SEG_PINS.index(pin))
    for n in range(1, CHARACTERS + 1)
    for pin, strokes in [
        (2 * n - 1, "DEF'"),
        (2 * n, "LKJI"),
        (37 - 2 * n, ".CBA"),
        (38 - 2 * n, "MNGH"),
    ]
    for common, stroke in enumerate(strokes)
}

#: No two are alike: 0 has a slash, and S and B differ from 5 and 8.
FONT = {
    " ": "",
    "0": "ABCDEFJN",
    "1": "BC",
    "2": "ABDEGK",
    "3": "ABCDK",
    "4": "BCFGK",
    "5": "ACDFGK",
    "6": "ACDEFGK",
    "7": "ABC",
    "8": "ABCDEFGK",
    "9": "ABCDFGK",
    "A": "ABCEFGK",
    "B": "ABCDIKM",
    "C": "ADEF",
    "D": "ABCDIM",
    "E": "ADEFG",
    "F": "AEFG",
    "G": "ACDEFK",
    "H": "BCEFGK",
    "I": "ADIM",
    "J": "BCDE",
    "K": "EFGJL",
    "L": "DEF",
    "M": "BCEFHJ",
    "N": "BCEFHL",
    "O": "ABCDEF",
    "P": "ABEFGK",
    "Q": "ABCDEFL",
    "R": "ABEFGKL",
    "S": "ACDHK",
    "T": "AIM",
    "U": "BCDEF",
    "V": "EFJN",
    "W": "BCEFLN",
    "X": "HJLN",
    "Y": "HJM",
    "Z": "ADJN",
}


def glyph(character: str) -> int:
    """A bit for each of :data:`GLYPH_STROKES` that ``character`` lights."""
    return sum(1 << GLYPH_STROKES.index(stroke) for stroke in FONT[character])


class Vim878(wiring.Component):
    """Sorts eight characters' strokes by common, as the glass is wired. It has no clock.

    Members
    -------
    glyphs : In(8 by 16)
        From the left.
    blank : In(1)
    port : Out(SegmentPort)
    """

    glyphs: In(data.ArrayLayout(len(GLYPH_STROKES), CHARACTERS))
    blank: In(1)
    port: Out(SegmentPort)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        lit = {
            place: self.glyphs[character][GLYPH_STROKES.index(stroke)]
            for (character, stroke), place in PLACES.items()
        }
        commons = Signal(data.ArrayLayout(LINES, COMMONS))
        m.d.comb += [
            commons.eq(Cat(lit[place] for place in sorted(lit))),
            self.port.segments.eq(commons[self.port.common]),
            self.port.blank.eq(self.blank),
        ]
        return m
