"""A row of characters that are made of strokes: stock glass, or seven-segment digits."""

from collections.abc import Mapping
from dataclasses import dataclass

from amaranth import Cat, Module, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from .glass import COMMONS, LINES, SegmentPort

__all__ = ["Panel", "PanelWiring"]


@dataclass(frozen=True, kw_only=True, eq=False)
class Panel:
    """
    Parameters
    ----------
    characters : int
    strokes : str
        A letter for each stroke of a character, and then ``.`` for its point.
    font : dict
        The strokes of each character that it can show.
    places : dict
        The ``(com, seg)`` of each ``(character, stroke)``. Characters count from 0, on the left.
    """

    characters: int
    strokes: str
    font: Mapping[str, str]
    places: Mapping[tuple[int, str], tuple[int, int]]

    @property
    def point(self) -> int:
        return self.strokes.index(".")

    def glyph(self, character: str) -> int:
        """A bit for each of ``strokes`` that ``character`` lights."""
        return sum(1 << self.strokes.index(stroke) for stroke in self.font[character])


class PanelWiring(wiring.Component):
    """Sorts the strokes of ``panel``'s characters by common. It has no clock.

    Members
    -------
    glyphs : In(characters by strokes)
        From the left.
    blank : In(1)
    port : Out(SegmentPort)
    """

    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        glyphs = data.ArrayLayout(len(panel.strokes), panel.characters)
        super().__init__({"glyphs": In(glyphs), "blank": In(1), "port": Out(SegmentPort)})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        lit = {
            place: self.glyphs[character][self.panel.strokes.index(stroke)]
            for (character, stroke), place in self.panel.places.items()
        }
        commons = Signal(data.ArrayLayout(LINES, COMMONS))
        m.d.comb += [
            commons.eq(Cat(lit[place] for place in sorted(lit))),
            self.port.segments.eq(commons[self.port.common]),
            self.port.blank.eq(self.blank),
        ]
        return m
