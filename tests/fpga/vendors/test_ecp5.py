import random

import pytest
from amaranth import ClockDomain, Module
from amaranth.sim import Simulator

from tests.fpga.support import hollow, target, with_crystal
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.build.commands import commands_for
from yahtzee_fpga.design.offers import choose
from yahtzee_fpga.vendors import open_platform
from yahtzee_fpga.vendors.ecp5 import Ecp5Pll, Gearbox


@pytest.mark.parametrize("mhz", [12, 25.175, 40, 60])
def test_the_pll_comes_near_within_its_limits(mhz):
    pll = Ecp5Pll.nearest(open_platform(BOARDS["ulx3s-12f"]), mhz * 1e6)
    oscillator = 25 / pll.clki_div * pll.clkfb_div * pll.clkop_div
    assert 25 / pll.clki_div >= 10 and 400 <= oscillator <= 800
    assert oscillator / pll.clkos_div == pytest.approx(mhz, rel=0.01)


@pytest.mark.parametrize("display", ["vga", "hdmi"])
@pytest.mark.parametrize("mhz", [8, 12, 16, 27, 30, 48, 50, 100])
def test_video_keeps_the_phase_detector_at_10_mhz_or_warns(mhz, display):
    chosen = choose(with_crystal("ulx3s-12f", mhz), "table", display)
    pll = getattr(chosen.clock_source, "pll", chosen.clock_source)
    assert chosen.clocks["game"] == pytest.approx(25.175e6, rel=0.01)
    assert any("phase detector" in note for note in chosen.notes) == (mhz < 10)
    if isinstance(pll, Ecp5Pll):
        assert mhz / pll.clki_div >= min(mhz, 10)
        assert 400 <= mhz / pll.clki_div * pll.clkfb_div * pll.clkop_div <= 800


def test_the_design_has_no_wide_luts_and_its_bitstream_is_compressed(monkeypatch):
    hollow(monkeypatch)
    commands = commands_for(target("ulx3s-12f"))
    assert "synth_ecp5 -nowidelut " in commands.files["yahtzee.ys"]
    assert commands.pack.count("--compress") == 1


@pytest.mark.parametrize("phase_ns", [0.1, 2, 4, 6, 7.9])
def test_the_gearbox_takes_symbols_far_from_their_changes(phase_ns):
    """Each symbol is garbage for the first 15 ns of its 40, and for the last 7."""
    m = Module()
    m.domains += [ClockDomain("sync"), ClockDomain("bit", reset_less=True)]
    m.submodules.gearbox = gearbox = Gearbox(1)
    chance = random.Random(1)
    symbols, bits = [chance.getrandbits(10) for _ in range(20)], []

    async def send(ctx):
        for symbol in symbols:
            await ctx.tick()
            for value, ns in (~symbol, 15), (symbol, 18), (~symbol, 0):
                ctx.set(gearbox.symbols[0], value & 1023)
                await ctx.delay(ns * 1e-9)

    async def receive(ctx):
        async for _, _, pair in ctx.tick("bit").sample(gearbox.pairs[0]):
            bits.append(f"{pair:02b}"[::-1])

    simulator = Simulator(m)
    simulator.add_clock(40e-9, phase=20e-9)
    simulator.add_clock(8e-9, phase=(4 + phase_ns) * 1e-9, domain="bit")
    simulator.add_testbench(send)
    simulator.add_testbench(receive, background=True)
    simulator.run()
    assert "".join(f"{symbol:010b}"[::-1] for symbol in symbols[:-1]) in "".join(bits)


def test_the_ulx3s_is_set_up_as_its_makers_example_is(monkeypatch):
    hollow(monkeypatch)
    chosen = target("ulx3s-85f", "handheld", "hdmi")
    assert chosen.clock_source.pll == Ecp5Pll(clki_div=1, clkfb_div=5, clkop_div=5, clkos_div=25)
    constraints = commands_for(chosen).files["yahtzee.lpf"]
    for pair, site in enumerate(["A16", "A14", "A12", "A17"]):
        assert f'LOCATE COMP "tmds_0__p[{pair}]" SITE "{site}";' in constraints
        assert f'IOBUF PORT "tmds_0__p[{pair}]" IO_TYPE=LVCMOS33D DRIVE=4;' in constraints
    assert "tmds_0__n" not in constraints
