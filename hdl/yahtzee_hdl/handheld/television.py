"""The handheld on a TV or a monitor."""

from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In

from ..io.segment_picture import SegmentPicture
from ..io.video import OutputStage, require_pixel_clock
from ..top_ports import forward_ports
from .artwork import artwork
from .ports import DisplayPort

__all__ = ["Television"]


class Television(wiring.Component):
    """A display that draws the original's LCD at 640 by 480.

    Parameters
    ----------
    clock_hz : float
        The pixel clock: within 1% of 25.175 MHz.
    video : OutputStage

    Members
    -------
    game : In(DisplayPort)
        The others are the pins of ``video``.
    """

    def __init__(self, *, clock_hz: float, video: OutputStage) -> None:
        require_pixel_clock(clock_hz)
        self.video = video
        super().__init__({"game": In(DisplayPort), **video.pins})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.picture = picture = SegmentPicture(artwork())
        m.submodules.video = video = self.video

        wiring.connect(m, wiring.flipped(self.game.contents), picture.contents)
        wiring.connect(m, picture.pixels, video.pixels)
        forward_ports(m, video, self, video.pins)
        return m
