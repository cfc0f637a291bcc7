"""A character screen as a picture."""

from collections.abc import Mapping, Sequence

from amaranth import Array, Cat, Const, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from .characters import CHARACTER, COLUMNS, ROWS, Cell, CellStream, cell_number
from .video import Pixels, Rgb, VideoTiming, delayed

__all__ = ["GLYPH_HEIGHT", "GLYPH_WIDTH", "TextPicture"]

#: In dots of 2 by 2 pixels. The screen is then 560 by 432, within the middle 90% of the picture,
#: which is all that a TV is sure to show.
GLYPH_WIDTH, GLYPH_HEIGHT = 7, 9


class TextPicture(wiring.Component):
    """Keeps 40 by 24 cells, and draws them inside a border.

    Parameters
    ----------
    glyphs : character to its rows of dots, from the top
        ``#`` is ink. A character that has no glyph is blank.
    colours : the ink and the paper of each style
    border : int
        Colours are as :func:`rgb` gives them.

    Members
    -------
    cells : In(CellStream)
        It is always ready.
    pixels : Out(Pixels)
    """

    cells: In(CellStream)
    pixels: Out(Pixels)

    def __init__(
        self,
        *,
        glyphs: Mapping[str, Sequence[str]],
        colours: Sequence[tuple[int, int]],
        border: int,
    ) -> None:
        self.glyphs, self.colours, self.border = glyphs, colours, border
        super().__init__()

    def _dots(self, code: int, row: int) -> int:
        """One row of a glyph, the left dot lowest."""
        drawn = self.glyphs[chr(code)][row] if chr(code) in self.glyphs else ""
        return sum(1 << column for column, dot in enumerate(drawn) if dot == "#")

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.timing = beam = VideoTiming(
            columns=COLUMNS, rows=ROWS, cell_width=2 * GLYPH_WIDTH, cell_height=2 * GLYPH_HEIGHT
        )

        # Clock 1: the cell.
        m.submodules.screen = screen = Memory(shape=Cell, depth=ROWS * COLUMNS, init=[])
        store, fetch, placed = screen.write_port(), screen.read_port(), self.cells.payload
        m.d.comb += [
            self.cells.ready.eq(1),
            store.en.eq(self.cells.valid),
            store.addr.eq(cell_number(placed.row, placed.column)),
            store.data.eq(placed.cell),
            fetch.addr.eq(cell_number(beam.row, beam.column)),
        ]

        # Clock 2: a row of its glyph.
        codes = range(1 << CHARACTER)
        dots = [self._dots(code, row) for row in range(GLYPH_HEIGHT) for code in codes]
        m.submodules.font = font = Memory(shape=GLYPH_WIDTH, depth=len(dots), init=dots)
        glyph = font.read_port()
        m.d.comb += glyph.addr.eq(Cat(fetch.data.character, beam.y[1:]))

        # Clock 3: one dot of that.
        inked = Signal(reset_less=True)
        m.d.sync += inked.eq(glyph.data.bit_select(delayed(m, beam.x[1:], 2), 1))

        # Clock 4: its colour.
        palette = Array(Const(colour, Rgb.as_shape().size) for p in self.colours for colour in p)
        colour = palette[Cat(~inked, delayed(m, fetch.data.style, 2))]
        m.d.sync += [
            self.pixels.colour.eq(Mux(delayed(m, beam.on_grid, 3), colour, self.border)),
            self.pixels.sync.eq(delayed(m, beam.sync, 3)),
        ]
        return m
