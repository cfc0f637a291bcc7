import random

from tests.hdl.simulation import pulse, simulate
from yahtzee_hdl.coach.mean import Mean
from yahtzee_hdl.coach.worths import WORTH

MOST = 2**WORTH.width - 1


def test_it_is_a_sixth_of_the_sum_rounded_to_the_nearest():
    mean, source = Mean(), random.Random(1)
    cases = [[MOST] * 6, [MOST] * 5 + [MOST - 1], [], [5], [1] * 6]
    cases += [source.choices(range(MOST + 1), k=6) for _ in range(200)]

    @simulate(mean)
    async def bench(ctx):
        for worths in cases:
            for worth in worths:
                ctx.set(mean.worth, worth)
                await pulse(ctx, mean.add)
            await ctx.tick()
            assert ctx.get(mean.mean) == (sum(worths) + 3) // 6
            await pulse(ctx, mean.clear)
