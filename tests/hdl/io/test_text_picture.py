from itertools import count

import numpy as np
import pytest
from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.hdl.io.looks import LOOKS
from tests.hdl.io.monitor import watch_vga
from tests.hdl.io.pictures import drawn, first_lines
from tests.needs import needs
from yahtzee_hdl.io import video
from yahtzee_hdl.io.characters import CellStream, PlacedCell
from yahtzee_hdl.io.text_picture import TextPicture
from yahtzee_hdl.io.video import VgaOutput
from yahtzee_hdl.top_ports import forward_ports
from yahtzee_sim.compiled import CompiledDesign

CHARACTERS = sorted(LOOKS.glyphs)
#: Every character in every style, and no two neighbours alike.
CELLS = [(CHARACTERS[n % 96], (n + n // 96) % 8) for n in range(960)]
WORDS = [
    PlacedCell.const(
        {"row": n // 40, "column": n % 40, "cell": {"character": ord(c), "style": style}}
    ).as_bits()
    for n, (c, style) in enumerate(CELLS)
]


class Screen(wiring.Component):
    def __init__(self):
        self.video = VgaOutput()
        super().__init__({"cells": In(CellStream), "copy": Out(CellStream), **self.video.pins})

    def elaborate(self, platform):
        m = Module()
        m.submodules.picture = picture = TextPicture(looks=LOOKS)
        m.submodules.video = self.video
        wiring.connect(m, wiring.flipped(self.cells), picture.cells)
        wiring.connect(m, wiring.flipped(self.copy), picture.copy)
        wiring.connect(m, picture.pixels, self.video.pixels)
        forward_ports(m, self.video, self, self.video.pins)
        return m


@pytest.fixture(scope="module")
def screen():
    """It has taken a cell on each clock, though nothing read the copy."""
    design = CompiledDesign(Screen())
    design.set("cells__valid", 1)
    design.run(960, drive=[(at, "cells__payload", word) for at, word in zip(count(), WORDS)])
    design.set("cells__valid", 0)
    design.set("copy__ready", 1)
    return design


@pytest.mark.slow
@needs("compiled")
def test_every_glyph_and_style_is_drawn_within_the_middle_90_percent(screen):
    picture = watch_vga(screen)
    assert np.array_equal(picture, drawn(np.array(CELLS, object).reshape(24, 40, 2), LOOKS))
    picture[24:-24, 32:-32] = LOOKS.border.rgb
    assert (picture == LOOKS.border.rgb).all()


@pytest.mark.slow
@needs("compiled")
def test_the_copy_is_right_wherever_the_beam_is(screen):
    screen.run(10)  # past the cell that it fetched before any was written
    changes = screen.run(800 * 525, watch=["copy__valid", "copy__payload"])
    words = [word for _, (valid, word) in changes if valid]
    start = WORDS.index(words[0])
    assert len(words) > 50 * 960
    assert words == [WORDS[(start + n) % 960] for n in range(len(words))]


def test_the_top_of_one_cell_on_a_small_screen(monkeypatch):
    monkeypatch.setattr(video, "HORIZONTAL", video.Sweep(562, 1, 1, 1))
    monkeypatch.setattr(video, "VERTICAL", video.Sweep(434, 1, 1, 1))
    screen, cells = Screen(), [[(" ", 0), ("H", 5), *[(" ", 0)] * 38]]
    placed = {"column": 1, "cell": {"character": ord("H"), "style": 5}}
    lines = first_lines(screen, 4, [(screen.cells.payload, placed), (screen.cells.valid, 1)])
    assert np.array_equal(lines, drawn(cells, LOOKS)[23:27, 39:-39])
