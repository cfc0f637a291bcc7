"""Segments as pixels, on a 128 by 64 I2C OLED."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from amaranth import Cat, Const, Module, Mux, ResetInserter, Signal, Value
from amaranth.hdl import ValueLike
from amaranth.lib import data, memory, stream, wiring
from amaranth.lib.wiring import In, Out

from ..timing import Timer
from .glass import COMMONS, LINES, SegmentPort
from .i2c import I2cWriter

__all__ = ["CONTROLLERS", "HEIGHT", "WIDTH", "Artwork", "OledDriver", "Pixel"]

WIDTH, HEIGHT = 128, 64
PAGES = HEIGHT // 8

ADDRESS = 0x3C  # or the next one
COMMANDS, DATA = 0x00, 0x40  # the control byte that follows the address
#: Cheap modules want 200 ms after power-up, and the SH1106 100 ms for its converter to start.
SETTLE_S = 0.21


class Controller(NamedTuple):
    """What differs between the controllers."""

    setup: bytes
    first_column: int


# A module keeps its settings while the FPGA is reloaded, so nothing is left to its reset state.
_SETUP = bytes.fromhex(
    "AE"  # display off
    "D580"  # clock
    "A83F"  # 64 rows
    "D300 40"  # no offset, from row 0
    "A1 C8 DA12"  # the way up and the row order of the common modules
    "81CF"  # contrast
    "A4 A6"  # show the RAM, not inverted
)
CONTROLLERS = {
    # No scrolling, page addressing, charge pump on, pre-charge, deselect level.
    "ssd1306": Controller(_SETUP + bytes.fromhex("2E 2002 8D14 D9F1 DB30"), first_column=0),
    # DC-DC converter on, at 8 V, pre-charge, deselect level. The glass is 128 of its 132 columns.
    "sh1106": Controller(_SETUP + bytes.fromhex("AD8B 32 D922 DB35"), first_column=2),
}


class Artwork(NamedTuple):
    """Pixels, as ``(x, y)`` from the top left: the ``(com, seg)`` that lights each of
    ``segments``, and the ``printed`` ones, which are always lit."""

    segments: Mapping[tuple[int, int], tuple[int, int]]
    printed: Collection[tuple[int, int]] = ()

    def pixel(self, x: int, y: int) -> dict[str, int]:
        """The fields of that place's :class:`Pixel`."""
        if (x, y) in self.segments:
            common, line = self.segments[x, y]
            return {"is_segment": 1, "common": common, "line": line}
        return {"line": int((x, y) in self.printed)}


class Pixel(data.Struct):
    """A word of the ROM. Where there is no segment, bit 0 of ``line`` is the pixel."""

    line: range(LINES)
    common: range(COMMONS)
    is_segment: 1

    def lit(self, segments: Value) -> Value:
        """Whether it shows, given the ``segments`` of its common."""
        return Mux(self.is_segment, segments.bit_select(self.line, 1), self.line[0])


class Column(data.Struct):
    """A byte of the controller's RAM: eight pixels, the top one in bit 0."""

    pixels: 8
    page: range(PAGES)
    ends_page: 1


class Rasteriser(wiring.Component):
    """Turns segments into pixels, over and over, in the order of the controller's RAM.

    There is no frame buffer. A ROM of 64 kbit names each pixel's segment, which is then looked up.

    Members
    -------
    contents : In(SegmentPort)
    columns : Out(stream.Signature(Column))
        One in 33 clocks at most; the next is painted while this one waits.
    """

    contents: In(SegmentPort)
    columns: Out(stream.Signature(Column))

    def __init__(self, artwork: Artwork) -> None:
        self.artwork = artwork
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        words = [
            self.artwork.pixel(x, 8 * page + row)
            for page in range(PAGES)
            for x in range(WIDTH)
            for row in range(8)
        ]
        m.submodules.rom = rom = memory.Memory(shape=Pixel, depth=len(words), init=words)
        port = rom.read_port()

        # A pixel takes four clocks: the ROM, a register, the look-up (a long path), and the choice.
        stage, row, column, page = Signal(2), Signal(3), Signal(range(WIDTH)), Signal(range(PAGES))
        pixel, segments = Signal(Pixel, reset_less=True), Signal(LINES, reset_less=True)
        m.d.sync += [pixel.eq(port.data), segments.eq(self.contents.segments)]
        m.d.comb += [port.addr.eq(Cat(row, column, page)), self.contents.common.eq(pixel.common)]

        out, pixels, painted = self.columns, Signal(8, reset_less=True), Signal()
        with m.If(out.ready):
            m.d.sync += out.valid.eq(0)
        with m.If(~painted):
            m.d.sync += Cat(stage, row, painted).eq(Cat(stage, row) + 1)
            with m.If(stage.all()):
                m.d.sync += pixels.eq(Cat(pixels[1:], pixel.lit(segments)))
        with m.Elif(out.ready | ~out.valid):
            m.d.sync += [
                out.payload.pixels.eq(pixels),
                out.payload.page.eq(page),
                out.payload.ends_page.eq(column.all()),
                out.valid.eq(1),
                painted.eq(0),
                Cat(column, page).eq(Cat(column, page) + 1),
            ]
        return m


class OledDriver(wiring.Component):
    """Finds a module at 0x3C or 0x3D, sets it up, and redraws it for as long as it answers.

    Parameters
    ----------
    clock_hz, tick_hz : float
    controller : str
        ``"ssd1306"`` or ``"sh1106"``.
    artwork : Artwork

    Members
    -------
    contents : In(SegmentPort)
        While it is blank, the display is off.
    tick : In(1)
        A slow strobe, at ``tick_hz``.
    scl_oe, sda_oe, sda_i
        As :class:`I2cWriter`.
    """

    contents: In(SegmentPort)
    tick: In(1)
    scl_oe: Out(1)
    sda_oe: Out(1)
    sda_i: In(1, init=1)

    def __init__(
        self, *, clock_hz: float, tick_hz: float, controller: str, artwork: Artwork
    ) -> None:
        if controller not in CONTROLLERS:
            raise ValueError(f"controller must be {' or '.join(CONTROLLERS)}, not {controller!r}")
        self.clock_hz, self.tick_hz = clock_hz, tick_hz
        self.controller, self.artwork = CONTROLLERS[controller], artwork
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.bus = bus = I2cWriter(clock_hz=self.clock_hz)
        m.submodules.settle = settle = Timer(round(SETTLE_S * self.tick_hz) + 1)
        rasteriser = Rasteriser(self.artwork)
        m.submodules.rasteriser = ResetInserter(settle.restart)(rasteriser)
        wiring.connect(m, wiring.flipped(self.contents), rasteriser.contents)
        m.d.comb += [
            self.scl_oe.eq(bus.scl_oe),
            self.sda_oe.eq(bus.sda_oe),
            bus.sda_i.eq(self.sda_i),
            settle.tick.eq(self.tick),
        ]

        other_address, index, on = Signal(), Signal(5), Signal()
        address = Cat(Const(0, 1), other_address, Const(ADDRESS >> 1, 6))
        out, column = bus.bytes, rasteriser.columns.payload

        def send(values: Sequence[ValueLike], then: str, *, stop: bool = True) -> None:
            """The address and ``values``; or back to the search, if the module is gone."""
            m.d.comb += [out.valid.eq(1), out.payload.last.eq(stop & (index == len(values)))]
            with m.Switch(index):
                for number, value in enumerate([address, *values]):
                    with m.Case(number):
                        m.d.comb += out.payload.data.eq(value)
            with m.If(bus.refused):
                m.d.sync += [index.eq(0), other_address.eq(~other_address)]
                m.next = "SEARCH"
            with m.Elif(out.ready & (index == len(values))):
                m.d.sync += index.eq(0)
                m.next = then
            with m.Elif(out.ready):
                m.d.sync += index.eq(index + 1)

        with m.FSM():
            with m.State("SEARCH"):
                m.d.comb += settle.restart.eq(1)
                send([], then="SETTLE")

            with m.State("SETTLE"), m.If(settle.expired):
                m.next = "SET_UP"

            with m.State("SET_UP"):
                m.d.comb += settle.restart.eq(1)
                send([COMMANDS, *self.controller.setup], then="CHARGE")

            with m.State("CHARGE"), m.If(settle.expired):
                m.next = "POINT_AT_PAGE"

            with m.State("POINT_AT_PAGE"):
                page = 0xB0 | column.page
                send([COMMANDS, page, self.controller.first_column, 0x10], then="OPEN_PAGE")

            with m.State("OPEN_PAGE"):
                send([DATA], then="PAINT_PAGE", stop=False)

            with m.State("PAINT_PAGE"):
                m.d.sync += on.eq(~self.contents.blank)
                m.d.comb += [
                    out.payload.data.eq(column.pixels),
                    out.payload.last.eq(column.ends_page),
                    out.valid.eq(rasteriser.columns.valid),
                    rasteriser.columns.ready.eq(out.ready),
                ]
                with m.If(bus.refused):
                    m.next = "SEARCH"
                with m.Elif(out.ready & column.ends_page):
                    with m.If(column.page == PAGES - 1):
                        m.next = "SWITCH"
                    with m.Else():
                        m.next = "POINT_AT_PAGE"

            # On or off, only after a whole picture: the RAM holds noise at power-up.
            with m.State("SWITCH"):
                send([COMMANDS, 0xAE | on], then="POINT_AT_PAGE")
        return m
