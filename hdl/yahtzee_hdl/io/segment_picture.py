"""An LCD as a picture."""

from amaranth import Cat, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..logic import delayed
from .glass import SegmentPort
from .oled import HEIGHT, WIDTH, Artwork, Pixel
from .video import Pixels, VideoTiming, rgb

__all__ = ["SegmentPicture"]

#: A dot of the artwork is 4 by 4 pixels, and 4 dots of bare glass lie around it. That makes 544 by
#: 288, within the middle 90% of the picture, which is all that a TV is sure to show.
DOT, MARGIN = 4, 4
INK, GLASS, CASE = rgb(0, 0, 0), rgb(2, 3, 2), rgb(1, 0, 0)


class SegmentPicture(wiring.Component):
    """Draws the OLED's artwork, enlarged, as dark segments on glass.

    There is no frame buffer. A ROM names the segment under the beam, and the face is asked.

    Members
    -------
    face : In(SegmentPort)
    pixels : Out(Pixels)
    """

    face: In(SegmentPort)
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
        words = [self.artwork.pixel(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
        m.submodules.rom = rom = Memory(shape=Pixel, depth=len(words), init=words)
        port = rom.read_port()
        m.d.comb += port.addr.eq(Cat(x[:-1], y[:-1]))
        dot = delayed(m, "dot", port.data)

        # Clock 4: the face's answer.
        m.d.comb += self.face.common.eq(dot.common)
        segments = delayed(m, "segments", self.face.segments)

        # Clock 5: the colour.
        lit = delayed(m, "asked_dot", dot).lit(segments) & ~self.face.blank
        inked = lit & delayed(m, "on_artwork", on_artwork, 3)
        m.d.sync += self.pixels.sync.eq(delayed(m, "sync", beam.sync, 4))
        with m.If(~delayed(m, "on_grid", beam.on_grid, 4)):
            m.d.sync += self.pixels.colour.eq(CASE)
        with m.Elif(inked):
            m.d.sync += self.pixels.colour.eq(INK)
        with m.Else():
            m.d.sync += self.pixels.colour.eq(GLASS)
        return m
