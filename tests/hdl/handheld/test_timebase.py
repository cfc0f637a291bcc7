# amaranth: UnusedElaboratable=no

import math
from itertools import pairwise

import pytest

from tests.hdl.simulation import simulate, wait_for
from tests.needs import slow
from yahtzee_hdl.handheld.timebase import Timebase

# The manual's limits, in seconds. A tumble's last throw and a debounced press add a little.
LIMITS = {
    "tumble": (0.4, 0.7),
    "new_game": (1.02, 1.28),
    "high_score": (2, 2.28),
    "sleep": (30, 30.28),
}

# The scan is fastest, and the beat coarsest, just below a multiple of 512 Hz.
CLOCKS = [1024, slow(1100.5), 1535, slow(2000)]


@pytest.mark.parametrize("clock_hz", [*CLOCKS, slow(32768)])
def test_the_scan_and_the_strobes(clock_hz):
    timebase, rows = Timebase(clock_hz=clock_hz), []
    ports = [timebase.ticks.phase, timebase.ticks.step, timebase.ticks.sample, timebase.ticks.beat]

    @simulate(timebase)
    async def _(ctx):
        for _ in range(int(clock_hz * 0.3)):
            _, _, *row = await ctx.tick().sample(*ports)
            rows.append(row)

    for (phase, step, sample, beat), (after, *_) in pairwise(rows):
        assert after in (phase, (phase + 1) % 8)
        assert step == (phase % 2 == 1 and after != phase)
        assert step >= sample >= beat

    def period(column):
        (clocks,) = {b - a for a, b in pairwise(n for n, row in enumerate(rows) if row[column])}
        return clocks

    assert period(1) >= 4  # three fresh bits a die
    assert 30 <= clock_hz / (4 * period(1)) <= 100  # frames a second
    assert 0.004 <= period(2) / clock_hz <= 0.010  # what the debouncer needs
    assert clock_hz / period(3) == pytest.approx(8, rel=0.06)


@pytest.mark.parametrize("clock_hz", CLOCKS)
def test_the_flash_is_2_hz_and_restarts_lit(clock_hz):
    timebase = Timebase(clock_hz=clock_hz)

    @simulate(timebase)
    async def _(ctx):
        await wait_for(ctx, ~timebase.ticks.flash, within=int(clock_hz))
        dark = await wait_for(ctx, timebase.ticks.flash, within=int(clock_hz))
        lit = await wait_for(ctx, ~timebase.ticks.flash, within=int(clock_hz))
        assert dark == lit == pytest.approx(clock_hz / 4, rel=0.06)

        ctx.set(timebase.restart_flash, 1)
        await ctx.tick().until(timebase.ticks.step)
        for _ in range(lit * 2):
            assert ctx.get(timebase.ticks.flash)
            await ctx.tick()
        ctx.set(timebase.restart_flash, 0)
        assert await wait_for(ctx, ~timebase.ticks.flash, within=lit) >= lit // 2


@pytest.mark.parametrize("clock_hz", CLOCKS)
@pytest.mark.parametrize("longest", [True, False], ids=["after a beat", "before a beat"])
def test_the_timers_never_run_short_or_long(clock_hz, longest, full):
    timebase = Timebase(clock_hz=clock_hz)
    timers = [name for name in LIMITS if name != "sleep" or full]

    @simulate(timebase)
    async def _(ctx):
        ctx.set(timebase.timeouts.restart, dict.fromkeys(LIMITS, 1))
        await wait_for(ctx, timebase.ticks.beat, within=int(clock_hz))
        if longest:
            await ctx.tick()
        ctx.set(timebase.timeouts.restart, {})
        start = 0
        for name in timers:
            low, high = LIMITS[name]
            # Skipping ahead is quick, and misses nothing: a timer stays expired.
            await ctx.tick().repeat(math.ceil(low * clock_hz) - 1 - start)
            assert not ctx.get(timebase.timeouts.expired[name]), name
            start = math.ceil(low * clock_hz) - 1
            start += await wait_for(
                ctx, timebase.timeouts.expired[name], within=int((high - low) * clock_hz)
            )

        for name in timers:
            assert ctx.get(timebase.timeouts.expired[name])
            ctx.set(timebase.timeouts.restart[name], 1)
            await ctx.tick()
            assert not ctx.get(timebase.timeouts.expired[name])


@pytest.mark.parametrize("clock_hz", [1023, 0, -1, math.nan])
def test_a_slow_clock_is_refused(clock_hz):
    with pytest.raises(ValueError, match="at least 1024 Hz"):
        Timebase(clock_hz=clock_hz)
