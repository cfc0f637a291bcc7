from itertools import pairwise

from tests.hdl.simulation import simulate
from yahtzee_hdl.io.digits import DigitDriver


def test_each_digit_has_its_turn_and_strokes_change_only_after_a_dark_moment():
    driver, commons = DigitDriver(clock_hz=16384), [0x44332211, 0x88776655, 0, 0]

    @simulate(driver)
    async def _(ctx):
        async def scan():
            seen = []
            for _ in range(2 * 64):
                ctx.set(driver.contents.segments, commons[ctx.get(driver.contents.common)])
                await ctx.tick()
                seen.append((ctx.get(driver.enables), ctx.get(driver.strokes)))
            return seen[64:]

        seen = await scan()
        for digit in range(8):
            assert seen.count((1 << digit, 0x11 * (digit + 1))) == 6
        assert all(not before[0] for before, now in pairwise(seen) if before[1] != now[1])
        assert ctx.get(driver.static_strokes) == 0x8877665544332211

        ctx.set(driver.contents.blank, 1)
        assert {strokes for _, strokes in await scan()} == {0} == {ctx.get(driver.static_strokes)}
