"""The table game at its pixel clock, with two monitors and a terminal all attached.

`python -m tests.hdl.table.television FOLDER` takes a picture of each screen, as for the docs.
"""

import struct
import sys
import zlib
from functools import cache
from pathlib import Path

from amaranth import Module, Mux
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.hdl.io.monitor import watch_vga
from tests.hdl.table.referee import ORDER
from tests.hdl.table.seat import DOWN, FIRE, HURRY, LEFT, RIGHT, Seat
from tests.uart_pins import UartPins
from yahtzee_hdl.coach import CoachPort
from yahtzee_hdl.io.characters import PlacedCell
from yahtzee_hdl.io.tmds import DviOutput
from yahtzee_hdl.io.video import VgaOutput
from yahtzee_hdl.table.top import Table
from yahtzee_hdl.top_ports import forward_ports
from yahtzee_parts.edition import Edition
from yahtzee_sim.compiled import CompiledDesign, Netlist
from yahtzee_sim.dice import LoadedDice

CLOCK_HZ = 25_125_000
DIVISOR = 4
PASS = 9000  # clocks: more than the painter, or the terminal, takes over the screen
KEEP_ALL = "12345R"


class KeepTwo(wiring.Component):
    """A coach with one idea, which is quick to simulate."""

    def __init__(self):
        super().__init__(CoachPort)

    def elaborate(self, platform):
        m = Module()
        m.d.comb += [self.done.eq(1), self.keep.eq(0b00011)]
        return m


class LoadedTable(wiring.Component):
    """`painted` is the cell that the painter offers, or 0."""

    def __init__(self):
        self.dvi = DviOutput()
        self.table = Table(
            clock_hz=CLOCK_HZ,
            video=VgaOutput(),
            baud=CLOCK_HZ // DIVISOR,
            dice=LoadedDice(Edition()),
            coach=KeepTwo(),
        )
        probes = {"faces": In(15), "painted": Out(PlacedCell)}
        super().__init__({**self.table.signature.members, **self.dvi.pins, **probes})

    def elaborate(self, platform):
        m = Module()
        m.submodules.table = table = self.table
        m.submodules.dvi = dvi = self.dvi
        forward_ports(m, table, self, table.signature.members)
        forward_ports(m, dvi, self, dvi.pins)
        cells, pixels = table.painter.cells, table.video.pixels
        m.d.comb += [
            table.dice.faces.eq(self.faces),
            table.dice.position.eq(table.game.roller.position),
            self.painted.eq(Mux(cells.valid, cells.payload, 0)),
            dvi.pixels.colour.eq(pixels.colour),
            dvi.pixels.sync.eq(pixels.sync),
        ]
        return m


@cache
def loaded_table():
    return Netlist.of(LoadedTable()).build()


class Television(Seat):
    def __init__(self):
        design = CompiledDesign(loaded_table())
        design.reset()
        super().__init__(UartPins(design, DIVISOR))

    def type(self, keys):
        self.table.send(keys.encode())
        while answer := self.table.run(2 * PASS + 40 * len(keys)):
            self.feed(answer)

    def painted(self):
        """The rows of (character, style) in the next pass. The terminal's bytes are lost."""
        words = (word for _, (word,) in self.table.design.run(PASS, watch=["painted"]) if word)
        cells = {(p.row, p.column): p.cell for p in map(PlacedCell.from_bits, words)}
        rows = [[cells[row, column] for column in range(40)] for row in range(24)]
        return [[(chr(cell.character), cell.style) for cell in row] for row in rows]

    def tour(self):
        """Go through every kind of screen, and yield a name at each."""
        for name, keys in [
            ("title", ""),
            ("offer", FIRE + LEFT),
            *((f"help-{page}", FIRE) for page in range(1, 5)),
            ("players", FIRE + "3"),
            ("names", FIRE + "Ada\rGrace\rEd"),
            ("rounds", "sger\r"),
        ]:
            self.type(keys)
            yield name

        hands = "11315 22262 34336 44414 52553 66266 55353 44644 33636 12344 23456 55555 65643"
        hands = [[*map(int, hand)] for hand in hands.split()]
        keys = FIRE
        for turn in range(len(ORDER)):
            for player in range(3):
                self.load(hands[turn - (player > 0 and (turn + player) % 3 == 0)])
                self.type(keys + HURRY)
                keys = KEEP_ALL + FIRE
                if (turn, player) == (7, 1):
                    self.type(RIGHT + FIRE + RIGHT + FIRE)
                    yield "marking"
                    self.type("h")
                    yield "hint"
                    self.load((4, 4, 4, 6, 6))
                    self.type(FIRE + HURRY + "345R" + DOWN)
                    yield "card"
                    keys = FIRE
        self.type(keys)
        yield "result"


def png(picture):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = struct.pack(">IIBBBBB", 640, 480, 8, 2, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + (row * 85).tobytes() for row in picture), 9)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )


if __name__ == "__main__":
    television = Television()
    for name in television.tour():
        Path(sys.argv[1], f"table-{name}.png").write_bytes(png(watch_vga(television.table.design)))
