import random
from itertools import combinations_with_replacement

from tests.hdl.simulation import drive, pulse, simulate
from yahtzee_hdl.coach.keeps import KeepCounter, KeepRow

FIRST_KEEP_ROW = 46
KEEPS = [k for size in (5, 4, 3, 2, 1, 0) for k in combinations_with_replacement(range(1, 7), size)]


def test_the_counter_meets_every_keep_in_order_and_starts_again():
    counter = KeepCounter()

    @simulate(counter)
    async def bench(ctx):
        for keep in KEEPS + KEEPS[:3]:
            await ctx.tick()
            dice, mask = list(ctx.get(counter.dice)), ctx.get(counter.keep)
            assert tuple(face for n, face in enumerate(dice) if mask >> n & 1) == keep
            assert all(1 <= face <= 6 for face in dice)
            assert ctx.get(counter.last) == (set(keep) <= {6})
            await pulse(ctx, counter.advance)


def test_rows_follow_the_counter_wherever_the_dice_lie():
    keep_row, shuffler = KeepRow(), random.Random(1)

    @simulate(keep_row)
    async def bench(ctx):
        rows = []
        for keep in KEEPS + KEEPS[: KeepRow.LATENCY]:
            others = [(shuffler.randint(1, 6), 0) for _ in range(5 - len(keep))]
            dice = shuffler.sample([(face, 1) for face in keep] + others, 5)
            mask = sum(kept << n for n, (_, kept) in enumerate(dice))
            drive(ctx, keep_row, dice=[face for face, _ in dice], keep=mask)
            rows.append(ctx.get(keep_row.row))
            await ctx.tick()
        hands, smaller = rows[KeepRow.LATENCY :][:252], rows[KeepRow.LATENCY :][252:]
        assert hands == [(FIRST_KEEP_ROW + n) % 256 for n in range(252)]
        assert smaller == list(range(FIRST_KEEP_ROW, 256))
