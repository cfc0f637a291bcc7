import pytest
from amaranth import Signal

from tests.hdl.simulation import drive, pulse, simulate
from tests.own_parts import verdict_on
from yahtzee_hdl import GlassDriver
from yahtzee_hdl.io.glass import DeadTime

PLACES = [(com, seg) for com in range(4) for seg in range(32)]


async def frame(ctx, glass, rows, blank=lambda phase: False):
    """Each segment's voltage in each phase of a frame, as a share of the supply."""
    voltages = {place: [] for place in PLACES}
    for phase in range(8):
        drive(ctx, glass, phase=phase, pair_ends=phase % 2)
        drive(ctx, glass, segments=rows[ctx.get(glass.common)], blank=blank(phase))
        com, com_oe, seg = ctx.get(glass.com), ctx.get(glass.com_oe), ctx.get(glass.seg)
        for common, line in PLACES:
            level = com >> common & 1 if com_oe >> common & 1 else 0.5
            voltages[common, line].append((seg >> line & 1) - level)
        await ctx.tick()
    return voltages


def test_each_segment_gets_its_voltage_with_no_dc_and_it_blanks():
    verdict = verdict_on("glass", GlassDriver())
    assert verdict.right and "2.18 V on and 1.43 V off" in verdict.text


@pytest.mark.parametrize("moment", range(8))
def test_going_blank_at_any_moment_leaves_no_dc_and_then_no_voltage(moment):
    glass, rows = GlassDriver(), [0x12345678, 0xFFFF0000, 0, 0x9ABCDEF0]

    @simulate(glass)
    async def _(ctx):
        for blank in (lambda phase: phase < moment, lambda phase: phase >= moment):
            assert not any(map(sum, (await frame(ctx, glass, rows, blank)).values()))
        assert not any(map(any, (await frame(ctx, glass, rows, lambda phase: True)).values()))


def test_there_is_no_voltage_in_reset():
    glass, reset = GlassDriver(), Signal()

    @simulate(glass, reset=reset)
    async def _(ctx):
        await frame(ctx, glass, [1] * 4)
        await pulse(ctx, reset)
        ctx.set(reset, 1)
        assert not any(map(any, (await frame(ctx, glass, [1] * 4)).values()))


@pytest.mark.parametrize("clocks", [8, 27])
def test_each_phase_begins_with_its_dead_time_at_its_own_level(clocks):
    dead_time = DeadTime(clocks)
    pins = dead_time.pins

    @simulate(dead_time)
    async def _(ctx):
        for eighths in range(8):
            ctx.set(dead_time.dead, eighths)
            for com, idle in [(0, 0), (0b1111, 2**32 - 1)]:
                drive(ctx, dead_time.full, com=com, com_oe=0b0100, seg=0x1234)
                seen = []
                for clock in range(clocks):
                    ctx.set(dead_time.phase_ends, clock == clocks - 1)
                    await ctx.tick()
                    seen.append((ctx.get(pins.com), ctx.get(pins.com_oe), ctx.get(pins.seg)))
                dead = eighths * (clocks // 8)
                assert seen == [(com, 15, idle)] * dead + [(com, 0b0100, 0x1234)] * (clocks - dead)
