from types import SimpleNamespace

import pytest
from amaranth import ClockDomain, ClockSignal, Module, ResetSignal, Signal
from amaranth.sim import Simulator

from yahtzee_fpga.vendors.clocking import Divided
from yahtzee_fpga.vendors.ecp5 import Ecp5Pll


def test_a_clock_that_a_pll_cannot_take_is_refused():
    platform = SimpleNamespace(default_clk_frequency=1e6)
    with pytest.raises(ValueError, match="its PLL cannot make 25 MHz from 1"):
        Ecp5Pll.nearest(platform, 25e6)


def test_a_divided_clock_leaves_reset_after_512_of_its_own_and_obeys_the_boards_button():
    button, constraints = Signal(), []

    def own_domain(name):
        m = Module()
        m.domains.sync = ClockDomain()
        m.d.comb += [ClockSignal().eq(ClockSignal("crystal")), ResetSignal().eq(button)]
        return m

    platform = SimpleNamespace(
        default_clk="crystal",
        resources=[("crystal", 0)],
        default_clk_frequency=100e6,
        create_missing_domain=own_domain,
        add_clock_constraint=lambda _, hz: constraints.append(hz),
    )
    m, count = Module(), Signal(8)
    m.domains.crystal = ClockDomain()
    Divided(2).sync_domain(m, platform)
    m.d.sync += count.eq(count + 1)

    async def bench(ctx):
        await ctx.tick("crystal").repeat(4 * 512)
        assert ctx.get(count) == 0
        await ctx.tick("crystal").repeat(4 * 10)
        first = ctx.get(count)
        await ctx.tick("crystal").repeat(4 * 10)
        assert ctx.get(count) - first == 10
        ctx.set(button, 1)
        await ctx.tick("crystal").repeat(4 * 5)
        assert ctx.get(count) == 0

    simulator = Simulator(m)
    simulator.add_clock(1e-8, domain="crystal")
    simulator.add_testbench(bench)
    simulator.run()
    assert constraints == [25e6]
