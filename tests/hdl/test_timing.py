# amaranth: UnusedElaboratable=no

import random

import pytest

from tests.hdl.simulation import pulse, simulate, wait_for
from yahtzee_hdl.timing import Divider, Timer


@pytest.mark.parametrize("ratio", [1, 2, 3, 8, 13, 64])
def test_divider_passes_on_one_tick_in_its_ratio(ratio):
    divider, chance = Divider(ratio), random.Random(ratio)

    @simulate(divider)
    async def _(ctx):
        ticks = 0
        while ticks < 3 * ratio:
            tick = chance.randrange(2)
            ticks += tick
            ctx.set(divider.tick, tick)
            assert ctx.get(divider.strobe) == (tick and ticks % ratio == 0)
            await ctx.tick()


def test_an_unconnected_divider_counts_clocks():
    divider = Divider(5)

    @simulate(divider)
    async def _(ctx):
        assert await wait_for(ctx, divider.strobe, within=5) == 4


# The longest count of each width needs that width's taps to be maximal.
@pytest.mark.parametrize("ticks", [1, 3, 7, 241, *(2**width - 2 for width in range(2, 13))])
def test_timer_expires_on_time_and_stays_expired(ticks):
    timer = Timer(ticks)

    @simulate(timer)
    async def _(ctx):
        ctx.set(timer.tick, 1)
        assert await wait_for(ctx, timer.expired, within=ticks) == ticks
        for _ in range(5):
            await ctx.tick()
            assert ctx.get(timer.expired)


def test_a_timer_tells_its_count_after_any_number_of_ticks():
    timer = Timer(9)

    @simulate(timer)
    async def _(ctx):
        for ticks in range(12):
            assert ctx.get(timer.count) == timer.count_after(ticks)
            await pulse(ctx, timer.tick)


def test_timer_counts_only_ticks_and_a_restart_wins():
    timer = Timer(9)

    @simulate(timer)
    async def _(ctx):
        for before in (4, 9):
            for _ in range(before):
                assert not ctx.get(timer.expired)
                await pulse(ctx, timer.tick)
                await ctx.tick()
            assert ctx.get(timer.expired) == (before == 9)
            await pulse(ctx, timer.restart, timer.tick)
        assert not ctx.get(timer.expired)


@pytest.mark.parametrize(("component", "count"), [(Divider, 0), (Timer, 0), (Timer, 10**7)])
def test_a_count_out_of_range_is_refused(component, count):
    with pytest.raises(ValueError, match=f"not {count}"):
        component(count)
