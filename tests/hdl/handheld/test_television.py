# amaranth: UnusedElaboratable=no
"""The handheld that a board with a TV gets, from its video pins."""

import numpy as np
import pytest

from tests.hdl.io.dvi_sink import watch_dvi
from tests.hdl.io.monitor import watch_vga
from tests.hdl.simulation import simulate, wait_for
from tests.needs import needs
from yahtzee_hdl import SEGMENTS, Category, Handheld
from yahtzee_hdl.handheld.artwork import printed, shapes
from yahtzee_hdl.handheld.displays import Serial, SideBySide
from yahtzee_hdl.handheld.television import Television
from yahtzee_hdl.io.tmds import DviOutput
from yahtzee_hdl.io.video import VgaOutput
from yahtzee_sim.compiled import CompiledDesign

CLOCK_HZ = 25_200_000
NEW_GAME = {
    *(f"name.{category.label}" for category in Category),
    *(f"{number}.0.{stroke}" for number in ("score", "sub-total") for stroke in "abcdef"),
    *("arrow.aces", "label.score", "label.sub-total", "prompt.roll"),
}


def drawn(names):
    picture = np.full((480, 640, 3), (1, 0, 0))
    picture[96:-96, 48:-48] = (2, 3, 2)
    for x, y in printed().union(*(shapes()[name] for name in names)):
        picture[112 + 4 * y :, 64 + 4 * x :][:4, :4] = 0
    return picture


@pytest.mark.slow
@needs("compiled")
@pytest.mark.parametrize(
    ("stage", "watch", "level"),
    [(VgaOutput, watch_vga, 1), (DviOutput, watch_dvi, 85)],
)
def test_a_new_game_is_drawn_with_the_serial_link_beside_it(stage, watch, level):
    assert set(SEGMENTS) > NEW_GAME
    television = Television(clock_hz=CLOCK_HZ, video=stage())
    display = SideBySide(television, Serial(clock_hz=CLOCK_HZ))
    top = Handheld(clock_hz=CLOCK_HZ, display=display, self_test=True, pipelined=True)
    design = CompiledDesign(top)
    assert np.array_equal(watch(design), level * drawn(NEW_GAME))
    assert len(design.run(CLOCK_HZ // 100, watch=["tx"])) > 100


def test_it_needs_the_pixel_clock():
    with pytest.raises(ValueError, match="video needs a clock"):
        Television(clock_hz=12e6, video=VgaOutput())


def test_it_has_the_pins_of_its_output_stage():
    television = Television(clock_hz=CLOCK_HZ, video=VgaOutput())

    @simulate(television)
    async def _(ctx):
        await wait_for(ctx, television.red == 1, within=10)  # the case around the glass
        await wait_for(ctx, ~television.hsync, within=800)
        assert await wait_for(ctx, television.hsync, within=800) == 96
