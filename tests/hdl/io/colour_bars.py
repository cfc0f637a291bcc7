"""A picture with every colour beside every other, for the output stages' tests."""

import numpy as np
from amaranth import Cat, Module, Mux
from amaranth.lib import wiring

from yahtzee_hdl.io.video import VideoTiming
from yahtzee_hdl.top_ports import forward_ports

BORDER = 0b00_01_10


class ColourBars(wiring.Component):
    """100 by 50 cells of 5 by 7 pixels, through the output `stage`."""

    def __init__(self, stage):
        self.stage = stage
        super().__init__(stage.pins)

    def elaborate(self, platform):
        m = Module()
        m.submodules.stage = stage = self.stage
        m.submodules.beam = beam = VideoTiming(columns=100, rows=50, cell_width=5, cell_height=7)
        colour = (beam.column * beam.row) ^ Cat(beam.x, beam.y)
        m.d.comb += [
            stage.pixels.colour.eq(Mux(beam.on_grid, colour, BORDER)),
            stage.pixels.sync.eq(beam.sync),
        ]
        forward_ports(m, stage, self, stage.pins)
        return m


def expected():
    """Its rows of (red, green, blue), each 0 to 3."""
    y, x = np.mgrid[:350, :500]
    colours = np.full((480, 640), BORDER)
    colours[65:-65, 70:-70] = (x // 5 * (y // 7)) ^ (x % 5 + 8 * (y % 7))
    return np.stack([colours >> shift & 3 for shift in (0, 2, 4)], axis=2)
