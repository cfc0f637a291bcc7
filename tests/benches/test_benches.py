"""The cocotb benches, each on its Verilog."""

import os
from functools import cache

import pytest

from tests.benches import designs
from tests.benches.runner import run_bench
from tests.needs import slow
from yahtzee_fpga.export.verilog import export, to_verilog
from yahtzee_plumbing.yosys import run_yosys, share_folder
from yahtzee_sim.check.scoring import RULE_SETS

HANDHELD = "yahtzee_handheld"


@cache
def handheld(clock_hz):
    return export("handheld", clock_hz=clock_hz)


def run_handheld(verilog, folder, clock_hz, only=None):
    env = {"CLOCK_HZ": clock_hz}
    run_bench("tests.benches.bench_handheld", verilog, HANDHELD, folder, only=only, env=env)


def test_roller(tmp_path):
    verilog = to_verilog(designs.LfsrRoller(), "roller")
    run_bench("tests.benches.bench_roller", verilog, "roller", tmp_path)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_scorer(rules, tmp_path, full):
    verilog, env = export("scorer", rules=rules), {"RULES": rules, "FULL": int(full)}
    run_bench("tests.benches.bench_scorer", verilog, "yahtzee_scorer", tmp_path, env=env)


@pytest.mark.parametrize("clock_hz", [1024, 1535, slow(32768)])
def test_lcd_driver(clock_hz, tmp_path):
    verilog = to_verilog(designs.Glass(clock_hz), "glass")
    run_bench("tests.benches.bench_lcd", verilog, "glass", tmp_path, env={"CLOCK_HZ": clock_hz})


@pytest.mark.slow  # test_compiled.py always plays these scenarios, on the compiled engine
@pytest.mark.parametrize("rules", RULE_SETS)
def test_core(rules, tmp_path):
    verilog = to_verilog(designs.Core(clock_hz=1024, rules=rules), "core")
    env = {"CLOCK_HZ": 1024, "RULES": rules}
    run_bench("tests.benches.bench_core", verilog, "core", tmp_path, env=env)


def test_handheld(tmp_path, full):
    # test_compiled.py always plays those that are left out.
    only = None if full else "one_turn|lfsr|glitches|bouncing|stuck|reset_forgets"
    run_handheld(handheld(1024), tmp_path, 1024, only)


@pytest.mark.slow
def test_durations_on_a_watch_crystal(tmp_path):
    run_handheld(handheld(32768), tmp_path, 32768, "durations|one_turn|glitches|bouncing")


# The dividers round: 1,535 Hz gives the fastest scan of any clock, and 1,087 and 1,088 Hz lie on
# either side of a change in the beat's ratio.
@pytest.mark.parametrize("clock_hz", [1535, *(slow(hz) for hz in (1087, 1088, 2047, 3333.3))])
def test_odd_clocks(clock_hz, tmp_path, full):
    only = None if full else "durations"
    run_handheld(handheld(clock_hz), tmp_path, clock_hz, only)


@pytest.mark.slow  # the iCEstick's bitstream is always played
def test_ice40_netlist(tmp_path):
    """After synthesis: LUTs, carries and flip-flops, on Yosys's models of them."""
    script = (
        f"read_verilog in.v; synth_ice40 -top {HANDHELD}; splitnets; write_verilog -noattr out.v"
    )
    netlist = run_yosys(script, {"in.v": handheld(1024)}, "out.v")
    assert "SB_LUT4" in netlist and "always" not in netlist
    cells = (share_folder() / "ice40/cells_sim.v").read_text()
    verilog = f"`define NO_ICE40_DEFAULT_ASSIGNMENTS\n{cells}\n{netlist}"
    # Icarus runs these models 20 times slower than the source, so only Verilator plays it all.
    only = "one_turn|glitches|lfsr|durations|whole_games"
    run_handheld(verilog, tmp_path, 1024, None if os.environ.get("SIM") == "verilator" else only)
