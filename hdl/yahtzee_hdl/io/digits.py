"""Seven-segment LED digits, as lab boards have them: a font, and a driver.

A digit has seven strokes, and a point after it::

     -A-
    F   B
     -G-
    E   C
     -D-  .
"""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..timing import Divider
from .glass import LINES, SegmentPort
from .panel import Panel

__all__ = ["MOST_DIGITS", "STROKES", "DigitDriver", "seven_segments"]

MOST_DIGITS = 8
STROKES = "ABCDEFG."
#: A digit's turn has four quarters, so all eight are lit 256 times a second.
QUARTER_HZ = 8192

#: Most letters are lower case, so that only S looks like a digit.
FONT = {
    " ": "",
    "-": "G",
    "_": "D",
    "=": "DG",
    "≡": "ADG",
    "0": "ABCDEF",
    "1": "BC",
    "2": "ABDEG",
    "3": "ABCDG",
    "4": "BCFG",
    "5": "ACDFG",
    "6": "ACDEFG",
    "7": "ABC",
    "8": "ABCDEFG",
    "9": "ABCDFG",
    "A": "ABCEFG",
    "B": "CDEFG",
    "C": "ADEF",
    "D": "BCDEG",
    "E": "ADEFG",
    "F": "AEFG",
    "H": "BCEFG",
    "I": "E",
    "J": "BCDE",
    "L": "DEF",
    "N": "CEG",
    "O": "CDEG",
    "R": "EG",
    "S": "ACDFG",
    "T": "DEFG",
    "U": "CDE",
    "Y": "BCDFG",
}


def seven_segments(digits: int) -> Panel:
    """The digits lie among the segments one after another, from the right, and four to a common."""
    places = {
        (digits - 1 - digit, stroke): divmod(len(STROKES) * digit + bit, LINES)
        for digit in range(digits)
        for bit, stroke in enumerate(STROKES)
    }
    return Panel(characters=digits, strokes=STROKES, font=FONT, places=places)


class DigitDriver(wiring.Component):
    """Scans eight digits, for a board that multiplexes them or for one with a pin to each stroke.

    Digits count from 0, on the right, and a 1 is lit. A digit is dark in the first quarter of its
    turn: a slow enable would otherwise leave a ghost of it in the next.

    Members
    -------
    contents : In(SegmentPort)
        Laid out by :func:`seven_segments`.
    strokes, enables : Out(8)
        Multiplexed: A to G and the point, and the digit that they are for.
    static_strokes : Out(64)
        Static: those eight strokes of each digit.
    """

    contents: In(SegmentPort)
    strokes: Out(len(STROKES))
    enables: Out(MOST_DIGITS)
    static_strokes: Out(len(STROKES) * MOST_DIGITS)

    def __init__(self, *, clock_hz: float) -> None:
        self.quarters = Divider(max(1, int(clock_hz // QUARTER_HZ)))
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.quarters = quarters = self.quarters
        contents, quarter, digit = self.contents, Signal(2), Signal(range(MOST_DIGITS))

        m.d.comb += contents.common.eq(digit[2:])
        lit = Mux(contents.blank, 0, contents.segments.word_select(digit[:2], len(STROKES)))
        with m.If(quarters.strobe):
            m.d.sync += quarter.eq(quarter + 1)
            with m.If(quarter == 0):
                m.d.sync += [self.strokes.eq(lit), self.enables.eq(1 << digit)]
                m.d.sync += self.static_strokes.word_select(digit, len(STROKES)).eq(lit)
            with m.If(quarter == 3):
                m.d.sync += [self.enables.eq(0), digit.eq(digit + 1)]
        return m
