"""A second encoder: the game as lines of text, on the VIM-878 or on seven-segment digits."""

from collections.abc import Sequence

from amaranth import Array, Cat, Const, Module, Mux, Value
from amaranth.hdl import ValueLike
from amaranth.lib import wiring

from .. import bcd
from ..io.panel import PanelWiring
from ..logic import named
from .pager import Page, Pager
from .ports import BUTTON_PINS, EncoderPorts
from .wordings import VIM_878, Wording

__all__ = ["TextEncoder"]


class TextEncoder(wiring.Component):
    """Spells out the :class:`Pager`'s page in ``wording``. Its members are ``EncoderPorts``.

    Attributes
    ----------
    echoes : Echoes
        In the self-test, each of the first buttons turns off a character, from the left, and each
        of the others a point.
    """

    def __init__(self, wording: Wording = VIM_878) -> None:
        self.wording, panel = wording, wording.panel
        self.echoes = {
            name: [
                panel.places[index % panel.characters, stroke]
                for stroke in (panel.strokes[: panel.point] if index < panel.characters else ".")
            ]
            for index, name in enumerate(BUTTON_PINS)
        }
        super().__init__(EncoderPorts)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        status, (panel, pages, names) = self.status, self.wording

        m.submodules.pager = pager = Pager()
        m.submodules.panel = shown = PanelWiring(panel)
        wiring.connect(m, shown.port, wiring.flipped(self.port))
        wiring.connect(m, wiring.flipped(self.ticks), pager.ticks)
        m.d.comb += [pager.status.eq(status), shown.blank.eq(status.asleep)]

        dice = [
            named(m, f"die_{index}", self._spell(" 123456", die) | held << panel.point)
            for index, (die, held) in enumerate(zip(status.dice, status.held, strict=True))
        ]
        digits = self._number(m, pager.page)

        def character(code: str, place: int) -> ValueLike:
            match code:
                case "d":
                    return dice[place]
                case "r":
                    return self._spell("0123", status.rolls)
                case "b":
                    return self._spell(" _=≡", status.rolls)
                case "c":
                    return self._spell([name[place] for name in names], status.arrow)
                case "#":
                    return digits[panel.characters - 1 - place]
            return panel.glyph(code)

        with m.Switch(pager.page):
            for page, line in pages.items():
                with m.Case(page):
                    for place, code in enumerate(line):
                        m.d.comb += shown.glyphs[place].eq(character(code, place))
        return m

    def _spell(self, choices: Sequence[str], index: ValueLike) -> Value:
        """The glyph of ``choices[index]``."""
        panel = self.wording.panel
        glyphs = Array(Const(panel.glyph(choice), len(panel.strokes)) for choice in choices)
        return Value.cast(glyphs[Value.cast(index)])

    def _number(self, m: Module, page: Value) -> list[Value]:
        """The glyphs of the page's number, from the ones up, with no leading zeros."""
        status = self.status
        binary = named(m, "binary", Mux(page == Page.CATEGORY, status.roll_value, status.sub_total))
        number = Mux(page == Page.TOTAL, status.score, bcd.from_binary(m, binary))
        number = named(m, "number", Mux(page == Page.HIGH_SCORE, status.high_score, number))
        digits = bcd.digits(number)
        return [
            named(m, f"digit_{place}", Mux(shown, self._spell("0123456789", digit), 0))
            for place, digit in enumerate(digits)
            for shown in [Cat(digits[place:]).any() | (place == 0)]
        ]
