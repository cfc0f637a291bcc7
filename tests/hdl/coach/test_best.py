import pytest

from tests.hdl.simulation import drive, pulse, simulate
from yahtzee_hdl.coach.best import Best


@pytest.mark.parametrize(
    ("offers", "better"),
    [
        ([(5, 9), (4, 0), (6, 200), (16383, 255), (16382, 0)], [1, 0, 1, 1, 0]),
        ([(7, 100), (7, 101), (7, 99)], [1, 0, 1]),
        ([(0, 255)], [1]),
    ],
    ids=["higher worth", "lower row", "anything beats nothing"],
)
def test_which_offers_are_better(offers, better):
    best = Best()

    @simulate(best)
    async def bench(ctx):
        for _ in range(2):
            for (worth, row), expected in zip(offers, better, strict=True):
                drive(ctx, best, worth=worth, row=row, offer=1)
                assert ctx.get(best.better) == expected
                await ctx.tick()
            drive(ctx, best, worth=16383, row=0, offer=0)
            await ctx.tick()
            assert ctx.get(best.best) == max(offers)[0]
            await pulse(ctx, best.clear)
            assert ctx.get(best.best) == 0
