"""The harness's own parts. Its probes are tested through the machine."""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.sim import Simulator

from yahtzee_hdl import Category
from yahtzee_hdl.coach import CoachPort
from yahtzee_sim.table.harness import RecallingCoach


class SlowCoach(wiring.Component):
    """It keeps the left die, after four clocks."""

    def __init__(self):
        super().__init__(CoachPort)

    def elaborate(self, platform):
        m = Module()
        thought = Signal(4)
        m.d.sync += thought.eq(Mux(self.start, 1, thought << 1 | thought & 8))
        m.d.comb += [self.done.eq(thought[3]), self.keep.eq(1)]
        return m


def test_a_recalled_answer_comes_at_once_and_stays_until_the_next_start():
    coach = RecallingCoach(SlowCoach())

    async def ask(ctx, recall):
        ctx.set(coach.recall, recall)
        ctx.set(coach.recalled, {"keep": 31, "category": Category.CHANCE})
        ctx.set(coach.start, 1)
        await ctx.tick()
        for signal in (coach.start, coach.recall, coach.recalled.as_value()):
            ctx.set(signal, 0)
        done = [(await ctx.tick().sample(coach.done))[2] for _ in range(6)]
        return done, ctx.get(coach.keep), ctx.get(coach.category)

    async def bench(ctx):
        assert not ctx.get(coach.done)
        for _ in range(2):
            assert await ask(ctx, 1) == ([0, 1, 1, 1, 1, 1], 31, Category.CHANCE)
            assert await ask(ctx, 0) == ([0, 0, 0, 1, 1, 1], 1, Category.ACES)

    simulator = Simulator(coach)
    simulator.add_clock(1e-6)
    simulator.add_testbench(bench)
    simulator.run()
