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

The pinout is not from the datasheet. Which strokes share a pin agrees with example code from
Silicon Labs, Holtek and Renesas. The glass is made for 1/3 bias and is driven at 1/2, so its on and
off voltages lie closer together than it expects.
"""

from collections.abc import Mapping

from .panel import Panel

__all__ = ["COM_PINS", "PANEL", "SEG_PINS"]

CHARACTERS = 8

#: The glass's pin for each COM line, and for each SEG line.
COM_PINS = tuple(range(17, 21))
SEG_PINS = (*range(1, 17), *range(21, 37))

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

PANEL = Panel(characters=CHARACTERS, strokes="ABCDEFGHIJKLMN.'", font=FONT, places=PLACES)
