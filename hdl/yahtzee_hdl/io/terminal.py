"""A character screen as ANSI bytes."""

from amaranth import Module, Mux, Signal, Value
from amaranth.lib import stream, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..lfsr import shift
from ..logic import tabulate
from ..timing import TAPS
from .characters import CHARACTER, COLUMNS, PICTURE_CODES, ROWS, Cell, CellStream, Looks
from .memories import avoid_collisions

__all__ = ["CLEAR", "AnsiTerminal"]

CLEAR = b"\x1b[m\x1b[2J\x1b[?25l"  # plain colours, an empty screen, no cursor
MOVE = b"\x1b[RR;CCH"
# The ink is set twice, the second time bright if it is: minicom knows no bright colours.
COLOUR = b"\x1b[3I;BI;4Pm"

#: All that may come before a character. A cell joins it at CLEAR, MOVE or COLOUR, as it needs.
PREAMBLE = CLEAR + MOVE + COLOUR


class AnsiTerminal(wiring.Component):
    """Remembers what a terminal shows, and sends it the cells that differ, in 7-bit ASCII.

    A cell that follows the one before, in the same style, takes one byte. A cell that needs none
    takes three clocks.

    Members
    -------
    cells : In(CellStream)
    repaint : In(1)
        A strobe: clear the terminal, and send all of the next pass. A reset does so too.
    bytes : Out(stream.Signature(8))
    """

    cells: In(CellStream)
    repaint: In(1)
    bytes: Out(stream.Signature(8))

    def __init__(self, *, looks: Looks) -> None:
        self.looks = looks
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        cell, row, column = (self.cells.payload[name] for name in ("cell", "row", "column"))
        line_start, pass_start = column == 0, (column == 0) & (row == 0)

        # Cells come in the same order on every pass, so any sequence of addresses will do, and an
        # LFSR counts with one gate.
        address = Signal(range(ROWS * COLUMNS))
        m.submodules.shown = shown = Memory(shape=Cell, depth=1 << len(address), init=[])
        recall, note = shown.read_port(), shown.write_port()
        avoid_collisions(m, note, recall)
        m.d.comb += [recall.addr.eq(address), note.addr.eq(address), note.data.eq(cell)]

        asked = Signal(init=1)  # for a repaint
        repainting, differs = Signal(), Signal()
        in_place = Signal()  # the terminal's cursor is at this cell
        pen = Signal.like(cell.style)
        sent = Signal(range(len(PREAMBLE)))

        with m.FSM():
            with m.State("RECALLING"), m.If(self.cells.valid):
                m.next = "COMPARING"
                with m.If(line_start):
                    m.d.sync += in_place.eq(0)

            with m.State("COMPARING"):
                m.d.sync += differs.eq(recall.data != cell)
                m.next = "DECIDING"

            with m.State("DECIDING"):
                m.next = "PREPARING"
                with m.If(pass_start):
                    m.d.sync += [repainting.eq(asked), asked.eq(0)]
                with m.If(pass_start & asked):
                    m.d.sync += sent.eq(0)
                with m.Elif(~differs & (pass_start | ~repainting)):
                    m.d.comb += self.cells.ready.eq(1)
                    m.d.sync += in_place.eq(0)
                    m.next = "RECALLING"
                with m.Elif(~in_place):
                    m.d.sync += sent.eq(PREAMBLE.index(MOVE))
                with m.Elif(pen != cell.style):
                    m.d.sync += sent.eq(PREAMBLE.index(COLOUR))
                with m.Else():
                    m.next = "PRINTING"

            with m.State("PREPARING"):
                m.d.comb += [self.bytes.valid.eq(1), self.bytes.payload.eq(self._preamble(m, sent))]
                with m.If(self.bytes.ready):
                    m.d.sync += sent.eq(sent + 1)
                    with m.If(sent == len(PREAMBLE) - 1):
                        m.next = "PRINTING"

            with m.State("PRINTING"):
                m.d.comb += [self.bytes.valid.eq(1), self.bytes.payload.eq(self._ascii())]
                with m.If(self.bytes.ready):
                    m.d.comb += [note.en.eq(1), self.cells.ready.eq(1)]
                    m.d.sync += [in_place.eq(1), pen.eq(cell.style)]
                    m.next = "RECALLING"

        with m.If(self.cells.ready):
            m.d.sync += address.eq(shift(address, TAPS[len(address)]))
            with m.If((row == ROWS - 1) & (column == COLUMNS - 1)):
                m.d.sync += address.eq(0)
        with m.If(self.repaint):
            m.d.sync += asked.eq(1)
        return m

    def _preamble(self, m: Module, index: Value) -> Value:
        """``PREAMBLE[index]``, with this cell's digits in place of the letters of the pattern."""
        placed, palette = self.cells.payload, self.looks.palette
        style = placed.cell.style
        row, column = (
            [tabulate(lambda n: (n + 1) // 10, place), tabulate(lambda n: (n + 1) % 10, place)]
            for place in (placed.row, placed.column)
        )
        ink = tabulate(lambda s: palette[s][0].ansi, style)
        paper = tabulate(lambda s: palette[s][1].ansi, style)
        brightness = tabulate(lambda s: 9 if palette[s][0].bright else 3, style)

        blanks = [at for at, byte in enumerate(PREAMBLE) if byte in b"RCIBP"]
        digit = Signal(4)
        with m.Switch(index):
            for at, value in zip(blanks, [*row, *column, ink, brightness, ink, paper], strict=True):
                with m.Case(at):
                    m.d.comb += digit.eq(value)
        return tabulate(lambda at: ord("0") if at in blanks else PREAMBLE[at], index) | digit

    def _ascii(self) -> Value:
        character = self.cells.payload.cell.character
        stand_ins = [max(self.looks.ascii(chr(code)), " ") for code in PICTURE_CODES]
        stand_in = tabulate(lambda n: ord(stand_ins[n]), character[:4])
        return Mux(character[5:CHARACTER].any(), character, stand_in)
