"""An LCD as a picture."""

from collections.abc import Sequence

from amaranth import Cat, Module, Signal
from amaranth.lib import data, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..logic import delayed
from .glass import SegmentPort
from .oled import HEIGHT, WIDTH, Artwork, Pixel
from .video import HORIZONTAL, VERTICAL, Pixels, VideoTiming, rgb

__all__ = ["SegmentPicture", "place_of"]

#: A dot of the artwork is 4 by 4 pixels, and 4 dots of bare glass lie around it. That makes 544 by
#: 288, within the middle 90% of the picture, which is all that a TV is sure to show.
DOT, MARGIN = 4, 4
INK, GLASS, CASE = rgb(0, 0, 0), rgb(2, 3, 2), rgb(1, 0, 0)


def place_of(x: int, y: int) -> tuple[int, int]:
    """The top left pixel of that dot of the artwork."""
    left, top = (HORIZONTAL.visible - WIDTH * DOT) // 2, (VERTICAL.visible - HEIGHT * DOT) // 2
    return left + x * DOT, top + y * DOT


def _filled(bits: Sequence[int | None]) -> list[int]:
    """A column of a ROM, with a value for each None, which is free.

    A chip makes its ROM of gates, as a tree that halves the addresses at each level. Where the
    free bits can make two halves alike, the tree needs only one of them.
    """
    if len(bits) == 1:
        return [bits[0] or 0]
    low, high = bits[: len(bits) // 2], bits[len(bits) // 2 :]
    pairs = list(zip(low, high, strict=True))
    if (0, 1) in pairs or (1, 0) in pairs:
        return _filled(low) + _filled(high)
    return 2 * _filled([b if a is None else a for a, b in pairs])


def _rom(artwork: Artwork) -> list[data.Const]:
    """A ``Pixel`` for each dot. Where there is no segment, only two of its bits are read."""
    dots = [Pixel.const(artwork.pixel(x, y)) for y in range(HEIGHT) for x in range(WIDTH)]
    always_read = Pixel.const({"is_segment": 1, "line": 1}).as_bits()
    known = [(dot.as_bits(), -1 if dot.is_segment else always_read) for dot in dots]
    words = [0] * len(dots)
    for bit in range(Pixel.as_shape().size):
        column = _filled([word >> bit & 1 if read >> bit & 1 else None for word, read in known])
        words = [word | value << bit for word, value in zip(words, column, strict=True)]
    return [Pixel.from_bits(word) for word in words]


class SegmentPicture(wiring.Component):
    """Draws the OLED's artwork, enlarged, as dark segments on glass.

    There is no frame buffer. A ROM names the segment under the beam, which is then looked up.

    Members
    -------
    contents : In(SegmentPort)
    pixels : Out(Pixels)
    """

    contents: In(SegmentPort)
    pixels: Out(Pixels)

    def __init__(self, artwork: Artwork) -> None:
        self.artwork = artwork
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.timing = beam = VideoTiming(
            columns=WIDTH + 2 * MARGIN, rows=HEIGHT + 2 * MARGIN, cell_width=DOT, cell_height=DOT
        )

        # Clock 1: the dot. In the margin these wrap round, or run past the artwork's end.
        x, y = Signal.like(beam.column), Signal.like(beam.row)
        m.d.sync += [x.eq(beam.column - MARGIN), y.eq(beam.row - MARGIN)]
        on_artwork = (x < WIDTH) & (y < HEIGHT)

        # Clocks 2 and 3: its segment.
        words = _rom(self.artwork)
        m.submodules.rom = rom = Memory(shape=Pixel, depth=len(words), init=words)
        port = rom.read_port()
        m.d.comb += port.addr.eq(Cat(x[:-1], y[:-1]))
        dot = delayed(m, "dot", port.data)

        # Clock 4: whether that segment is lit.
        m.d.comb += self.contents.common.eq(dot.common)
        lit = delayed(m, "lit", dot.lit(self.contents.segments))

        # Clock 5: the colour.
        inked = lit & ~self.contents.blank & delayed(m, "on_artwork", on_artwork, 3)
        m.d.sync += self.pixels.sync.eq(delayed(m, "sync", beam.sync, 4))
        with m.If(~delayed(m, "on_grid", beam.on_grid, 4)):
            m.d.sync += self.pixels.colour.eq(CASE)
        with m.Elif(inked):
            m.d.sync += self.pixels.colour.eq(INK)
        with m.Else():
            m.d.sync += self.pixels.colour.eq(GLASS)
        return m
