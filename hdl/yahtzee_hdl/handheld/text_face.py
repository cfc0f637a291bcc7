"""A second face: the game as lines of text, on the VIM-878's eight characters."""

from collections.abc import Sequence

from amaranth import Array, Cat, Const, Module, Mux, Value
from amaranth.hdl import ValueLike
from amaranth.lib import wiring

from .. import bcd
from ..io.vim878 import CHARACTERS, GLYPH_STROKES, PLACES, POINT, Vim878, glyph
from ..logic import named
from ..rules import Category
from .pager import Page, Pager
from .ports import BUTTON_PINS, FacePort

__all__ = ["TextFace"]

#: Each page's text. ``d`` is a die, with a point while it is held; ``r`` is the rolls used, ``c`` a
#: letter of the category's name, and ``#`` a digit of the page's number.
PAGE_TEXTS = {
    Page.DICE: "ddddd Rr",
    Page.JOKER: "dddddJKR",
    Page.MAY_HOLD: "dddddHLD",
    Page.MAY_SELECT: "dddddSEL",
    Page.MAY_ROLL: "dddddROL",
    Page.LAST_DICE: "ddddd   ",
    Page.CATEGORY: "ccccc ##",
    Page.BONUS: " BONUS  ",
    Page.TOTAL: "TOT ####",
    Page.SUB_TOTAL: "SUB  ###",
    Page.SELECT: " SELECT ",
    Page.ENTER: " ENTER  ",
    Page.ROLL: "  ROLL  ",
    Page.GAME: "  GAME  ",
    Page.OVER: "  OVER  ",
    Page.HIGH_SCORE: "HI  ####",
}

CATEGORY_NAMES = {
    Category.ACES: "ACES ",
    Category.TWOS: "TWOS ",
    Category.THREES: "THREE",
    Category.FOURS: "FOURS",
    Category.FIVES: "FIVES",
    Category.SIXES: "SIXES",
    Category.THREE_OF_A_KIND: "3SAME",
    Category.FOUR_OF_A_KIND: "4SAME",
    Category.FULL_HOUSE: "HOUSE",
    Category.SMALL_STRAIGHT: "SMALL",
    Category.LARGE_STRAIGHT: "LARGE",
    Category.CHANCE: "CHNCE",
    Category.YAHTZEE: "YAHTZ",
}


def _spell(choices: Sequence[str], index: ValueLike) -> Value:
    """The glyph of ``choices[index]``."""
    glyphs = Array(Const(glyph(choice), len(GLYPH_STROKES)) for choice in choices)
    return Value.cast(glyphs[Value.cast(index)])


class TextFace(wiring.Component):
    """Spells out the :class:`Pager`'s page. It has the members of :data:`FacePort`."""

    #: In the self-test, each of the first eight buttons puts out a character, from the left, and
    #: each of the others a point.
    echoes = {  # noqa: RUF012
        name: [
            PLACES[index % CHARACTERS, stroke]
            for stroke in (GLYPH_STROKES[:POINT] if index < CHARACTERS else ".")
        ]
        for index, name in enumerate(BUTTON_PINS)
    }

    def __init__(self) -> None:
        super().__init__(FacePort)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        status = self.status

        m.submodules.pager = pager = Pager()
        m.submodules.glass = glass = Vim878()
        wiring.connect(m, glass.port, wiring.flipped(self.port))
        wiring.connect(m, wiring.flipped(self.ticks), pager.ticks)
        m.d.comb += [pager.status.eq(status), glass.blank.eq(status.asleep)]

        dice = [
            named(m, f"die_{index}", _spell(" 123456", die) | held << POINT)
            for index, (die, held) in enumerate(zip(status.dice, status.held, strict=True))
        ]
        digits = self._number(m, pager.page)

        def character(code: str, place: int) -> ValueLike:
            match code:
                case "d":
                    return dice[place]
                case "r":
                    return _spell("0123456789", status.rolls)
                case "c":
                    return _spell([CATEGORY_NAMES[c][place] for c in Category], status.arrow)
                case "#":
                    return digits[CHARACTERS - 1 - place]
            return glyph(code)

        with m.Switch(pager.page):
            for page, line in PAGE_TEXTS.items():
                with m.Case(page):
                    for place, code in enumerate(line):
                        m.d.comb += glass.glyphs[place].eq(character(code, place))
        return m

    def _number(self, m: Module, page: Value) -> list[Value]:
        """The glyphs of the page's number, from the ones up, with no leading zeros."""
        status = self.status
        binary = named(m, "binary", Mux(page == Page.CATEGORY, status.roll_value, status.sub_total))
        number = Mux(page == Page.TOTAL, status.score, bcd.from_binary(m, binary))
        number = named(m, "number", Mux(page == Page.HIGH_SCORE, status.high_score, number))
        digits = bcd.digits(number)
        return [
            named(m, f"digit_{place}", Mux(shown, _spell("0123456789", digit), 0))
            for place, digit in enumerate(digits)
            for shown in [Cat(digits[place:]).any() | (place == 0)]
        ]
