from amaranth import Module, Signal
from amaranth.lib import data

from tests.hdl.simulation import simulate
from yahtzee_hdl.coach.pipeline import delayed


def test_a_value_comes_late_and_keeps_its_shape():
    m, pair = Module(), Signal(data.StructLayout({"a": 4, "b": 4}))
    late = delayed(m, "pair", pair, 3)

    @simulate(m)
    async def bench(ctx):
        seen = []
        for n in range(1, 7):
            ctx.set(pair.b, n)
            seen.append(ctx.get(late.b))
            await ctx.tick()
        assert seen == [0, 0, 0, 1, 2, 3]
