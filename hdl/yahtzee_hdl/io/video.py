"""640 by 480 at 60 Hz: where the beam is, and the VGA output stage.

Video has three parts, all at a pixel a clock. :class:`VideoTiming` moves the beam, a picture gives
the colour under it, and an output stage puts the :data:`Pixels` on pins.
"""

from typing import NamedTuple

from amaranth import Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

__all__ = [
    "PIXEL_HZ",
    "OutputStage",
    "Pixels",
    "VgaOutput",
    "VideoTiming",
    "require_pixel_clock",
    "rgb",
]

PIXEL_HZ = 25_175_000


class Sweep(NamedTuple):
    """The parts of a line, in pixels, or of a frame, in lines."""

    visible: int
    front_porch: int
    sync: int
    back_porch: int

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def pulse(self) -> range:
        start = self.visible + self.front_porch
        return range(start, start + self.sync)


HORIZONTAL = Sweep(640, 16, 96, 48)
VERTICAL = Sweep(480, 10, 2, 33)


class Rgb(data.Struct):
    red: 2
    green: 2
    blue: 2


class Sync(data.Struct):
    """Where in the sweep a pixel lies. ``hsync`` and ``vsync`` are high in their pulses."""

    visible: 1
    hsync: 1
    vsync: 1


#: A picture, seen from its maker. ``colour`` counts only while ``sync.visible``.
Pixels = wiring.Signature({"colour": Out(Rgb), "sync": Out(Sync)})


def rgb(red: int, green: int, blue: int) -> int:
    """The bits of an :class:`Rgb`. Each part is 0 to 3."""
    return int(Rgb.const({"red": red, "green": green, "blue": blue}).as_bits())


def require_pixel_clock(clock_hz: float) -> None:
    if not abs(clock_hz / PIXEL_HZ - 1) <= 0.01:
        raise ValueError(f"video needs a clock within 1% of {PIXEL_HZ} Hz, not {clock_hz} Hz")


class Axis(wiring.Component):
    """The beam's place along a line, or down a frame, on a grid in the middle of the picture.

    Parameters
    ----------
    sweep : Sweep
    cells, size : int
        The grid: so many cells, of so many pixels or lines each.

    Members
    -------
    advance : In(1)
        Left unconnected, it is every clock.
    wraps : Out(1)
        The beam is at the sweep's last place.
    visible, pulse, on_grid : Out(1)
    cell, offset : Out
        While ``on_grid``: which cell, and how far into it.
    """

    def __init__(self, sweep: Sweep, cells: int, size: int) -> None:
        self.sweep, self.cells, self.size = sweep, cells, size
        super().__init__(
            {
                "advance": In(1, init=1),
                "wraps": Out(1),
                "visible": Out(1, init=1),
                "pulse": Out(1),
                "on_grid": Out(1),
                "cell": Out(range(cells)),
                "offset": Out(range(size)),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()

        sweep, length = self.sweep, self.cells * self.size
        margin = (sweep.visible - length) // 2
        place = Signal(range(sweep.total))

        with m.If(self.advance):
            m.d.sync += place.eq(Mux(self.wraps, 0, place + 1))

            # Each flag is a register that turns at two places, so no comparator needs a carry.
            for flag, span in [
                (self.visible, range(sweep.visible)),
                (self.pulse, sweep.pulse),
                (self.on_grid, range(margin, margin + length)),
                (self.wraps, range(sweep.total - 1, sweep.total)),
            ]:
                with m.If(place == (span.start - 1) % sweep.total):
                    m.d.sync += flag.eq(1)
                with m.If(place == span.stop - 1):
                    m.d.sync += flag.eq(0)

            with m.If(~self.on_grid):
                m.d.sync += [self.cell.eq(0), self.offset.eq(0)]
            with m.Elif(self.offset == self.size - 1):
                m.d.sync += [self.cell.eq(self.cell + 1), self.offset.eq(0)]
            with m.Else():
                m.d.sync += self.offset.eq(self.offset + 1)
        return m


class VideoTiming(wiring.Component):
    """Moves the beam, and says where it is on a grid of cells in the middle of the picture.

    Parameters
    ----------
    columns, rows : int
    cell_width, cell_height : int
        In pixels.

    Members
    -------
    sync : Out(Sync)
    on_grid : Out(1)
    column, row : Out
        The cell, while ``on_grid``.
    x, y : Out
        The pixel within that cell.
    """

    def __init__(self, *, columns: int, rows: int, cell_width: int, cell_height: int) -> None:
        self._axes = (HORIZONTAL, columns, cell_width), (VERTICAL, rows, cell_height)
        for sweep, cells, size in self._axes:
            if not 0 < cells * size <= sweep.visible - 2:
                raise ValueError(f"{cells} cells of {size} leave no margin in {sweep.visible}")
        super().__init__(
            {
                "sync": Out(Sync),
                "on_grid": Out(1),
                "column": Out(range(columns)),
                "row": Out(range(rows)),
                "x": Out(range(cell_width)),
                "y": Out(range(cell_height)),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        across, down = (Axis(*axis) for axis in self._axes)
        m.submodules.across, m.submodules.down = across, down
        m.d.comb += [
            down.advance.eq(across.wraps),
            self.sync.visible.eq(across.visible & down.visible),
            self.sync.hsync.eq(across.pulse),
            self.sync.vsync.eq(down.pulse),
            self.on_grid.eq(across.on_grid & down.on_grid),
            self.column.eq(across.cell),
            self.row.eq(down.cell),
            self.x.eq(across.offset),
            self.y.eq(down.offset),
        ]
        return m


class OutputStage(wiring.Component):
    """Takes ``pixels``. All its other members are pins."""

    pixels: In(Pixels)

    @property
    def pins(self) -> dict[str, wiring.Member]:
        """The members that a top takes as its own."""
        return {name: pin for name, pin in self.signature.members.items() if name != "pixels"}


class VgaOutput(OutputStage):
    """VGA, for a resistor ladder of two bits a colour. Every pin comes straight from a register.

    Members
    -------
    pixels : In(Pixels)
    red, green, blue : Out(2)
        0 outside the visible picture.
    hsync, vsync : Out(1)
        Low in the pulse.
    """

    red: Out(2)
    green: Out(2)
    blue: Out(2)
    hsync: Out(1, init=1)
    vsync: Out(1, init=1)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        colour, sync = self.pixels.colour, self.pixels.sync
        m.d.sync += [
            self.red.eq(Mux(sync.visible, colour.red, 0)),
            self.green.eq(Mux(sync.visible, colour.green, 0)),
            self.blue.eq(Mux(sync.visible, colour.blue, 0)),
            self.hsync.eq(~sync.hsync),
            self.vsync.eq(~sync.vsync),
        ]
        return m
