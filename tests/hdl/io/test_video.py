# amaranth: UnusedElaboratable=no
"""The video timing and the VGA pins, as a monitor sees them."""

import numpy as np
import pytest

from tests.hdl.io import colour_bars
from tests.hdl.io.monitor import watch_vga
from tests.hdl.simulation import simulate, wait_for
from tests.needs import needs
from yahtzee_hdl.io import video
from yahtzee_hdl.io.video import VgaOutput, VideoTiming, require_pixel_clock
from yahtzee_sim.compiled import CompiledDesign


@pytest.mark.slow
@needs("compiled")
def test_a_monitor_shows_each_cell_in_its_place():
    design = CompiledDesign(colour_bars.ColourBars(VgaOutput()))
    assert np.array_equal(watch_vga(design), colour_bars.expected())


@pytest.mark.slow
@needs("compiled")
def test_the_monitor_notices_a_porch_that_is_a_pixel_off(monkeypatch):
    monkeypatch.setattr(video, "HORIZONTAL", video.Sweep(640, 15, 96, 49))
    with pytest.raises(AssertionError, match="the porches and pulses are blank"):
        watch_vga(CompiledDesign(colour_bars.ColourBars(VgaOutput())))


def test_a_grid_that_does_not_fit_is_refused():
    with pytest.raises(ValueError, match="40 cells of 16 leave no margin in 640"):
        VideoTiming(columns=40, rows=24, cell_width=16, cell_height=18)


def test_the_clock_must_be_the_pixel_clock():
    for clock_hz in (25e6, 25.125e6, 25.2e6):
        require_pixel_clock(clock_hz)
    with pytest.raises(ValueError, match="video needs a clock within 1%"):
        require_pixel_clock(24e6)


def test_a_line_is_its_picture_a_porch_the_pulse_and_a_porch():
    bars = colour_bars.ColourBars(VgaOutput())

    @simulate(bars)
    async def _(ctx):
        await wait_for(ctx, bars.red.any(), within=1)
        ends = [bars.red == 0, ~bars.hsync, bars.hsync, bars.red.any()]
        assert [await wait_for(ctx, end, within=800) for end in ends] == [640, 16, 96, 48]
