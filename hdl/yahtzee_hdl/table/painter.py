"""Draws the screen from the pages in ROM."""

from collections.abc import Mapping, Sequence

from amaranth import Cat, Module, Mux, Shape, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..io.characters import COLUMNS, ROWS, CellStream
from ..logic import plus_one, tabulate
from .fields import FieldPort
from .layout import KEYBOARD_ONLY, WIDTHS, Code, Field, Slot, Word, assemble
from .looks import Style
from .ports import Scene

__all__ = ["Painter"]


class Painter(wiring.Component):
    """Unpacks the scene's 24 lines into cells, over and over, asking for those of the fields.

    The game does not wait for it. If the game changes during a pass, the next pass corrects the
    screen.

    Parameters
    ----------
    pages : the marked-up lines of each scene
    alert : a row, and the line that takes its place in any scene

    Members
    -------
    scene : In(Scene)
    alert : In(1)
    keyboard : In(1)
        A keyboard is attached, so the screen names its keys.
    fields : In(FieldPort)
    cells : Out(CellStream)
    """

    scene: In(Scene)
    alert: In(1)
    keyboard: In(1, init=1)
    fields: In(FieldPort)
    cells: Out(CellStream)

    def __init__(self, pages: Mapping[Scene, Sequence[str]], alert: tuple[int, str]) -> None:
        self.pages, (self.alert_row, self.alert_line) = pages, alert
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        pages = {scene.value: page for scene, page in self.pages.items()}
        scenes = range(1 << Shape.cast(Scene).width)
        lines = [pages.get(scene, [""] * ROWS) for scene in scenes]
        words, starts = assemble([*lines, [self.alert_line] * ROWS])
        # The table goes by scene, and above that by row, so that its address needs no adder. The
        # rows past the screen's last are all the alert.
        table = [start for row in range(ROWS) for start in starts[row:-ROWS:ROWS]]
        starts = table + starts[-1:] * len(scenes) * (2 ** ROWS.bit_length() - ROWS)
        m.submodules.words = word_rom = Memory(shape=Word, depth=len(words), init=words)
        m.submodules.lines = line_rom = Memory(
            shape=range(len(words)), depth=len(starts), init=starts
        )
        words_port, lines_port = word_rom.read_port(), line_rom.read_port()

        fields = self.fields
        placed = self.cells.payload
        cell, row, column = placed.cell, placed.row, placed.column
        scene = Signal(Scene)  # it stands still for a pass
        word = Signal(Word)
        code = Code(word.value)
        slot = Slot(code.value)
        remaining = Signal.like(code.value)  # cells of this word, after the present one
        hidden = Signal()
        is_text = ~word.is_code | ~code.is_slot  # a character, or spaces
        field_width_less_one = tabulate(lambda n: max(WIDTHS[Field(n)] - 1, 0), slot.field)
        m.d.comb += [
            lines_port.addr.eq(
                Cat(scene, row | Mux(self.alert & (row == self.alert_row), ROWS, 0))
            ),
            fields.slot.eq(slot),
            fields.place.eq(remaining),
            fields.row.eq(row),
        ]

        with m.FSM():
            with m.State("FINDING_LINE"):
                m.next = "STARTING_LINE"

            with m.State("STARTING_LINE"):
                m.d.sync += [words_port.addr.eq(lines_port.data), fields.style.eq(Style.PLAIN)]
                m.next = "ADDRESSING"

            with m.State("ADDRESSING"):
                m.next = "READING"

            with m.State("READING"):
                m.d.sync += [word.eq(words_port.data), words_port.addr.eq(words_port.addr + 1)]
                m.next = "UNPACKING"

            with m.State("UNPACKING"):
                m.d.sync += [
                    cell.style.eq(fields.style),
                    cell.character.eq(Mux(word.is_code | hidden, ord(" "), word.value)),
                    remaining.eq(Mux(word.is_code, code.value, 0)),
                ]
                with m.If(is_text):
                    m.next = "OFFERING"
                with m.Elif(slot.field == Field.STYLE):
                    m.d.sync += fields.style.eq(slot.which)
                    m.next = "READING"
                with m.Elif(slot == KEYBOARD_ONLY):
                    m.d.sync += hidden.eq(~hidden & ~self.keyboard)
                    m.next = "READING"
                with m.Else():
                    m.d.comb += fields.start.eq(1)
                    m.d.sync += remaining.eq(field_width_less_one)
                    m.next = "ASKING"

            with m.State("ASKING"):
                m.d.comb += fields.asked.eq(1)
                with m.If(fields.answered):
                    m.d.sync += cell.eq(fields.cell)
                    m.next = "OFFERING"

            with m.State("OFFERING"):
                m.d.comb += self.cells.valid.eq(1)
                with m.If(self.cells.ready):
                    m.d.sync += [column.eq(plus_one(column)), remaining.eq(remaining - 1)]
                    with m.If(column == COLUMNS - 1):
                        m.d.sync += [column.eq(0), row.eq(plus_one(row, ROWS))]
                        with m.If(row == ROWS - 1):
                            m.d.sync += scene.eq(self.scene)
                        m.next = "FINDING_LINE"
                    with m.Elif(remaining == 0):
                        m.next = "READING"
                    with m.Elif(code.is_slot):
                        m.next = "ASKING"
        return m
