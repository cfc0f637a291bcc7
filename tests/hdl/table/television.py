"""The table game at its pixel clock, with a monitor and a terminal both attached.

`python -m tests.hdl.table.television FOLDER` takes a picture of each screen, as for the docs.
"""

import struct
import sys
import zlib
from pathlib import Path

from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In

from tests.hdl.table import monitor
from tests.hdl.table.referee import ORDER
from tests.hdl.table.seat import DOWN, FIRE, HURRY, LEFT, RIGHT, Seat
from yahtzee_hdl.table.top import Table
from yahtzee_sim.compiled import CompiledDesign
from yahtzee_sim.dice import LoadedDice
from yahtzee_sim.table.lines import SimulatedTable

CLOCK_HZ = 25_125_000
KEEP_ALL = (RIGHT + FIRE) * 5


class LoadedTable(wiring.Component):
    def __init__(self):
        dice = LoadedDice()
        self.table = Table(clock_hz=CLOCK_HZ, video=True, baud=CLOCK_HZ // 4, dice=dice)
        super().__init__({**self.table.signature.members, "faces": In(15), "seed": In(31)})

    def elaborate(self, platform):
        m = Module()
        m.submodules.table = table = self.table
        for name, member in table.signature.members.items():
            outer, inner = getattr(self, name), getattr(table, name)
            m.d.comb += inner.eq(outer) if member.flow == In else outer.eq(inner)
        m.d.comb += [table.dice.faces.eq(self.faces), table.dice.lfsr.seed.eq(self.seed)]
        return m


class Television(Seat):
    def __init__(self):
        super().__init__(SimulatedTable(CompiledDesign(LoadedTable()), 0))

    def type(self, keys):
        self.table.send(keys.encode())
        while self.wait(15_000):
            pass

    def picture(self):
        return monitor.watch(self.table.design)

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

        hands = [
            (1, 1, 3, 1, 5),
            (2, 2, 2, 6, 2),
            (3, 4, 3, 3, 6),
            (4, 4, 4, 1, 4),
            (5, 2, 5, 5, 3),
        ]
        hands += [
            (6, 6, 2, 6, 6),
            (5, 5, 3, 5, 3),
            (4, 4, 6, 4, 4),
            (3, 3, 6, 3, 6),
            (1, 2, 3, 4, 4),
        ]
        hands += [(2, 3, 4, 5, 6), (5, 5, 5, 5, 5), (6, 5, 6, 4, 3)]
        keys = FIRE
        for turn in range(len(ORDER)):
            for player in range(3):
                self.load(hands[turn - (player > 0 and (turn + player) % 3 == 0)])
                self.type(keys + HURRY)
                keys = KEEP_ALL + FIRE
                if (turn, player) == (7, 1):
                    self.type(RIGHT + FIRE + RIGHT + FIRE)
                    yield "marking"
                    self.load((4, 4, 4, 6, 6))
                    self.type(FIRE * 3 + HURRY + KEEP_ALL + DOWN)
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
        Path(sys.argv[1], f"table-{name}.png").write_bytes(png(television.picture()))
