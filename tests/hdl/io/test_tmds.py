"""The DVI output stage, as a sink sees it. tests/proofs/test_tmds.py proves the encoder."""

import numpy as np
import pytest

from tests.hdl.io import colour_bars
from tests.hdl.io.dvi_sink import BYTE, CONTROL, DISPARITY, receive, serialise
from tests.hdl.io.monitor import WATCH, record
from tests.hdl.simulation import simulate
from tests.needs import needs
from yahtzee_hdl.io.tmds import DviOutput
from yahtzee_sim.compiled import CompiledDesign


@pytest.fixture(scope="module")
def lanes():
    (words,) = record(CompiledDesign(colour_bars.ColourBars(DviOutput())), ["tmds"], WATCH)
    return [words[800:] >> 10 * lane & 1023 for lane in range(3)]


@pytest.mark.slow
@needs("compiled")
@pytest.mark.parametrize("late", [0, 1, 9])
def test_a_sink_recovers_every_pixel_wherever_it_joins(lanes, late):
    picture = receive([serialise(lane)[late:] for lane in lanes])
    assert np.array_equal(picture, 85 * colour_bars.expected())


@pytest.mark.slow
@needs("compiled")
def test_the_sink_notices_lanes_that_are_swapped(lanes):
    with pytest.raises(AssertionError, match="lanes 1 and 2 blank with 0"):
        receive([serialise(lane) for lane in reversed(lanes)])


@pytest.mark.slow
@needs("compiled")
def test_the_sink_notices_a_lane_that_is_not_balanced(lanes):
    blue, green, red = lanes
    heavy = np.where((CONTROL[red] < 0) & (DISPARITY[red] < 0), red ^ 0b10_1111_1111, red)
    assert np.array_equal(BYTE[heavy], BYTE[red])
    with pytest.raises(AssertionError, match="running disparity"):
        receive([serialise(lane) for lane in (blue, green, heavy)])


def test_each_lane_has_its_colour_and_the_first_has_the_syncs():
    stage = DviOutput()

    @simulate(stage)
    async def _(ctx):
        ctx.set(stage.pixels.colour, {"red": 1, "green": 2, "blue": 3})
        for sync, decoded, lanes in [
            ("visible", BYTE, [255, 170, 85]),
            ("hsync", CONTROL, [2, 0, 0]),
        ]:
            ctx.set(stage.pixels.sync, {sync: 1})
            await ctx.tick().repeat(2)
            assert [decoded[ctx.get(stage.tmds.word_select(n, 10))] for n in range(3)] == lanes
