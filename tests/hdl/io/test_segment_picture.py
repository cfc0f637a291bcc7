"""Segments as a picture, on a monitor."""

import numpy as np
import pytest
from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In

from tests.hdl.io.monitor import watch_vga
from tests.hdl.io.pictures import first_lines
from tests.needs import needs
from yahtzee_hdl.io import segment_picture, video
from yahtzee_hdl.io.oled import Artwork
from yahtzee_hdl.io.segment_picture import SegmentPicture
from yahtzee_hdl.io.video import VgaOutput
from yahtzee_hdl.top_ports import forward_ports
from yahtzee_sim.compiled import CompiledDesign

# Each dot of the first 63 rows has a segment, unlike its neighbours'. The last row is printed.
ARTWORK = Artwork(
    {(x, y): ((x + y) % 4, (7 * x + 3 * y) % 32) for x in range(128) for y in range(63)},
    {(x, 63) for x in range(128)},
)
WORDS = (0x9E3779B9, 0x7F4A7C15, 0xF39CC060, 0x5CEDC834)


class Rig(wiring.Component):
    def __init__(self):
        self.video = VgaOutput()
        super().__init__({"blank": In(1), **self.video.pins})

    def elaborate(self, platform):
        m = Module()
        m.submodules.picture = picture = SegmentPicture(ARTWORK)
        m.submodules.video = self.video
        for common, word in enumerate(WORDS):
            with m.If(picture.contents.common == common):
                m.d.comb += picture.contents.segments.eq(word)
        m.d.comb += picture.contents.blank.eq(self.blank)
        wiring.connect(m, picture.pixels, self.video.pixels)
        forward_ports(m, self.video, self, self.video.pins)
        return m


def dots():
    lit = np.ones((64, 128), bool)
    for (x, y), (common, line) in ARTWORK.segments.items():
        lit[y, x] = WORDS[common] >> line & 1
    return lit


@pytest.mark.slow
@needs("compiled")
def test_each_dot_shows_its_segment_until_the_face_is_blank():
    design = CompiledDesign(Rig())
    inked = ~watch_vga(design).any(axis=2)
    assert np.array_equal(inked, np.pad(dots().repeat(4, 0).repeat(4, 1), [(112, 112), (64, 64)]))

    design.set("blank", 1)
    assert watch_vga(design).any(axis=2).all()


def test_the_first_rows_on_a_small_screen(monkeypatch):
    monkeypatch.setattr(segment_picture, "DOT", 1)
    monkeypatch.setattr(video, "HORIZONTAL", video.Sweep(138, 1, 1, 1))
    monkeypatch.setattr(video, "VERTICAL", video.Sweep(74, 1, 1, 1))
    inked = ~first_lines(Rig(), 8).any(axis=2)
    assert np.array_equal(inked, np.pad(dots()[:3], [(5, 0), (5, 5)]))
