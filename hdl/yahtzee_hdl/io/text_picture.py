"""A character screen as a picture."""

from amaranth import Cat, Module, Mux, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..logic import delayed, tabulate
from . import font
from .characters import CHARACTER, COLUMNS, CUSTOM_CODES, ROWS, Cell, CellStream, Looks
from .video import Pixels, VideoTiming, rgb

__all__ = ["TextPicture"]

#: Pixels a dot, both ways. The screen is then 560 by 432, within the middle 90% of the picture,
#: which is all that a TV is sure to show.
DOT = 2

#: Each row of dots is stored for these codes alone, which lets the font fit in 1,024 words.
CODES = range(CUSTOM_CODES.start, 1 << CHARACTER)


def cell_number(row: Value, column: Value) -> Value:
    return (row << 5) + (row << 3) + column  # 40 is 32 + 8; `*` might take a DSP block


class TextPicture(wiring.Component):
    """Keeps 40 by 24 cells, and draws them inside a border.

    Members
    -------
    cells : In(CellStream)
        It is always ready.
    pixels : Out(Pixels)
    copy : Out(CellStream)
        The cells that it keeps, at the reader's own pace. So a slow reader, such as a terminal,
        does not hold the picture back.
    """

    cells: In(CellStream)
    pixels: Out(Pixels)
    copy: Out(CellStream)

    def __init__(self, *, looks: Looks) -> None:
        self.looks = looks
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.timing = beam = VideoTiming(
            columns=COLUMNS, rows=ROWS, cell_width=DOT * font.WIDTH, cell_height=DOT * font.HEIGHT
        )
        blank = {"character": ord(" ")}
        m.submodules.screen = screen = Memory(
            shape=Cell, depth=ROWS * COLUMNS, init=[blank] * (ROWS * COLUMNS)
        )
        store, fetch, placed = screen.write_port(), screen.read_port(), self.cells.payload
        m.d.comb += [
            self.cells.ready.eq(1),
            store.en.eq(self.cells.valid),
            store.addr.eq(cell_number(placed.row, placed.column)),
            store.data.eq(placed.cell),
        ]

        # Clocks 1 to 3: the cell. The beam needs the memory only for the first pixel of each, and
        # the copy has it for the others.
        copy = self.copy.payload
        for_beam = beam.on_grid & (beam.x == 0)
        m.d.sync += fetch.addr.eq(
            cell_number(Mux(for_beam, beam.row, copy.row), Mux(for_beam, beam.column, copy.column))
        )
        cell, beam_answered = Signal(Cell), delayed(m, "for_beam", for_beam, 2)
        with m.If(beam_answered):
            m.d.sync += cell.eq(fetch.data)
        self._copy(m, fetch.data, answered=~beam_answered)

        # Clock 4: a row of its glyph.
        dots = [0] * CODES.start
        dots += (self._dots(chr(code), row) for row in range(font.HEIGHT) for code in CODES)
        m.submodules.font = glyphs = Memory(shape=font.WIDTH, depth=len(dots), init=dots)
        glyph = glyphs.read_port()
        row_start = delayed(m, "row_start", tabulate(lambda row: row * len(CODES), beam.y[1:]))
        m.d.comb += glyph.addr.eq(row_start + cell.character)

        # Clock 5: one dot of that.
        inked = delayed(m, "inked", glyph.data.bit_select(delayed(m, "dot", beam.x[1:], 4), 1))

        # Clock 6: its colour.
        colours = [rgb(*colour.rgb) for ink, paper in self.looks.palette for colour in (paper, ink)]
        colour = tabulate(colours.__getitem__, Cat(inked, delayed(m, "style", cell.style, 2)))
        border = rgb(*self.looks.border.rgb)
        m.d.sync += [
            self.pixels.colour.eq(Mux(delayed(m, "on_grid", beam.on_grid, 5), colour, border)),
            self.pixels.sync.eq(delayed(m, "sync", beam.sync, 5)),
        ]
        return m

    def _dots(self, character: str, row: int) -> int:
        """One row of a glyph, the left dot lowest. A character that has none is blank."""
        drawn = self.looks.glyphs.get(character, font.GLYPHS[" "])[row]
        return sum(1 << column for column, dot in enumerate(drawn) if dot == "#")

    def _copy(self, m: Module, fetched: Value, *, answered: Value) -> None:
        copy = self.copy.payload
        with m.FSM():
            with m.State("ADDRESSING"):
                m.next = "READING"

            with m.State("READING"):
                m.next = "TAKING"

            with m.State("TAKING"), m.If(answered):
                m.d.sync += copy.cell.eq(fetched)
                m.next = "OFFERING"

            with m.State("OFFERING"):
                m.d.comb += self.copy.valid.eq(1)
                with m.If(self.copy.ready):
                    m.d.sync += copy.column.eq(copy.column + 1)
                    with m.If(copy.column == COLUMNS - 1):
                        next_row = Mux(copy.row == ROWS - 1, 0, copy.row + 1)
                        m.d.sync += [copy.column.eq(0), copy.row.eq(next_row)]
                    m.next = "ADDRESSING"
