"""A character screen as ANSI bytes."""

from collections.abc import Callable

from amaranth import Array, Module, Mux, Signal, Value
from amaranth.hdl import ValueLike
from amaranth.lib import stream, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..lfsr import shift
from ..logic import tabulate
from ..timing import TAPS
from .characters import CHARACTER, COLUMNS, CUSTOM_CODES, ROWS, Cell, CellStream, Looks
from .memories import avoid_collisions

__all__ = ["CLEAR", "AnsiTerminal"]

CLEAR = b"\x1b[m\x1b[2J\x1b[?25l"  # plain colours, an empty screen, no cursor


def _digit(function: Callable[[int], int], argument: Value) -> Value:
    """``function(argument)``, which is 0 to 9, in ASCII."""
    return tabulate(lambda n: ord("0") + function(n), argument)


def _move_cursor(row: Value, column: Value) -> list[ValueLike]:
    """Such as ``ESC [ 01 ; 40 H``: a terminal counts from 1."""

    def digits(place: Value) -> list[Value]:
        return [_digit(lambda n: (n + 1) // 10, place), _digit(lambda n: (n + 1) % 10, place)]

    return [*b"\x1b[", *digits(row), *b";", *digits(column), *b"H"]


def _set_colours(looks: Looks, style: Value) -> list[ValueLike]:
    """Such as ``ESC [ 37 ; 97 ; 40 m``. The ink is set twice, the second time bright if it is:
    minicom knows no bright colours."""
    inks, papers = zip(*looks.palette, strict=True)
    ink, paper = _digit(lambda s: inks[s].ansi, style), _digit(lambda s: papers[s].ansi, style)
    brightness = _digit(lambda s: 9 if inks[s].bright else 3, style)
    return [*b"\x1b[3", ink, *b";", brightness, ink, *b";4", paper, *b"m"]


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

        placed = self.cells.payload
        cell, row, column = placed.cell, placed.row, placed.column
        line_start, pass_start = column == 0, (column == 0) & (row == 0)

        # Cells come in the same order on every pass, so any sequence of addresses will do, and an
        # LFSR counts with one gate.
        address = Signal(range(ROWS * COLUMNS))
        m.submodules.shown = shown = Memory(shape=Cell, depth=1 << len(address), init=[])
        read, write = shown.read_port(), shown.write_port()
        avoid_collisions(m, write, read)
        m.d.comb += [read.addr.eq(address), write.addr.eq(address), write.data.eq(cell)]

        # All that may come before a character. A cell begins at the part that it needs.
        move = _move_cursor(row, column)
        preamble = Array([*CLEAR, *move, *_set_colours(self.looks, cell.style)])

        asked = Signal(init=1)  # for a repaint
        repainting, differs = Signal(), Signal()
        in_place = Signal()  # the terminal's cursor is at this cell
        pen = Signal.like(cell.style)  # the style that the terminal is set to
        sent = Signal(range(len(preamble)))

        with m.FSM():
            with m.State("READING"), m.If(self.cells.valid):
                m.next = "COMPARING"
                with m.If(line_start):
                    m.d.sync += in_place.eq(0)

            with m.State("COMPARING"):
                m.d.sync += differs.eq(read.data != cell)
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
                    m.next = "READING"
                with m.Elif(~in_place):
                    m.d.sync += sent.eq(len(CLEAR))
                with m.Elif(pen != cell.style):
                    m.d.sync += sent.eq(len(CLEAR) + len(move))
                with m.Else():
                    m.next = "PRINTING"

            with m.State("PREPARING"):
                m.d.comb += [self.bytes.valid.eq(1), self.bytes.payload.eq(preamble[sent])]
                with m.If(self.bytes.ready):
                    m.d.sync += sent.eq(sent + 1)
                    with m.If(sent == len(preamble) - 1):
                        m.next = "PRINTING"

            with m.State("PRINTING"):
                m.d.comb += [self.bytes.valid.eq(1), self.bytes.payload.eq(self._ascii())]
                with m.If(self.bytes.ready):
                    m.d.comb += [write.en.eq(1), self.cells.ready.eq(1)]
                    m.d.sync += [in_place.eq(1), pen.eq(cell.style)]
                    m.next = "READING"

        with m.If(self.cells.ready):
            m.d.sync += address.eq(shift(address, TAPS[len(address)]))
            with m.If((row == ROWS - 1) & (column == COLUMNS - 1)):
                m.d.sync += address.eq(0)
        with m.If(self.repaint):
            m.d.sync += asked.eq(1)
        return m

    def _ascii(self) -> Value:
        character = self.cells.payload.cell.character
        stand_ins = [max(self.looks.ascii(chr(code)), " ") for code in CUSTOM_CODES]
        stand_in = tabulate(lambda n: ord(stand_ins[n]), character[:4])
        return Mux(character[5:CHARACTER].any(), character, stand_in)
