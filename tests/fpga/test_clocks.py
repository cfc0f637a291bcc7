"""The settings against the makers' calculators and data sheets, and the reset in simulation."""

import re
from types import SimpleNamespace

import pytest
from amaranth import ClockDomain, ClockSignal, Module, ResetSignal, Signal
from amaranth.sim import Simulator

from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.clocks import Divided, Ecp5Pll, GowinPll, Ice40Pll
from yahtzee_plumbing.tools import run_tool

PLATFORMS = {name: board.open() for name, board in BOARDS.items()}


@pytest.mark.parametrize("mhz", [18, 24, 25.175, 48, 100])
def test_an_ice40s_settings_are_those_of_icepll(mhz):
    _, said = run_tool(["icepll", "-i", "12", "-o", str(mhz)])
    theirs = {name.lower(): int(n) for name, n in re.findall(r"(DIV.|FILTER_RANGE): +(\d+)", said)}
    assert Ice40Pll.nearest(PLATFORMS["icebreaker"], mhz * 1e6) == Ice40Pll(**theirs)


def test_only_a_clock_on_the_plls_own_pin_goes_in_by_the_pad():
    assert not Ice40Pll.nearest(PLATFORMS["icestick"], 24e6).pad


@pytest.mark.parametrize("mhz", [12, 25.175, 40, 60])
def test_the_other_families_come_near_within_their_limits(mhz):
    ecp5 = Ecp5Pll.nearest(PLATFORMS["ulx3s-12f"], mhz * 1e6)
    oscillator = 25 / ecp5.clki_div * ecp5.clkfb_div * ecp5.clkop_div
    assert 25 / ecp5.clki_div >= 3.125 and 400 <= oscillator <= 800
    assert oscillator / ecp5.clkos_div == pytest.approx(mhz, rel=0.002)

    gowin = GowinPll.nearest(PLATFORMS["tang-nano-9k"], mhz * 1e6)
    output = 27 / gowin.idiv * gowin.fbdiv
    assert 27 / gowin.idiv >= 3 and 400 <= output * gowin.odiv <= 1200
    assert gowin.sdiv == 1 or gowin.sdiv % 2 == 0
    assert output / gowin.sdiv == pytest.approx(mhz, rel=0.005)


def test_a_clock_that_a_pll_cannot_take_is_refused():
    platform = SimpleNamespace(default_clk_frequency=1e6)
    with pytest.raises(ValueError, match="its PLL cannot make 25 MHz from 1"):
        Ecp5Pll.nearest(platform, 25e6)


def test_a_wrong_setting_is_named():
    with pytest.raises(ValueError, match="divf takes a whole number from 0 to 127, not 200"):
        Ice40Pll(divr=0, divf=200, divq=5, filter_range=1)


def test_a_divided_clock_leaves_reset_after_512_of_its_own_and_obeys_the_boards_button():
    button, constraints = Signal(), []

    def own_domain(name):
        m = Module()
        m.domains.sync = ClockDomain()
        m.d.comb += [ClockSignal().eq(ClockSignal("crystal")), ResetSignal().eq(button)]
        return m

    platform = SimpleNamespace(
        default_clk="crystal",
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
