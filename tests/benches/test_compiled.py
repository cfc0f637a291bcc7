"""The scenarios of the core's and the handheld's benches, on the compiled engine."""

from functools import cache

import pytest

from tests.benches import bench_handheld
from tests.benches.compiled_rig import CLOCK_HZ, SUITE, run_scenario
from tests.benches.designs import LoadedHandheld
from tests.benches.player import SCENARIOS
from tests.needs import needs
from yahtzee_fpga.export.verilog import export
from yahtzee_plumbing.yosys import run_yosys, share_folder
from yahtzee_sim.compiled import CompiledDesign, Netlist

pytestmark = [needs("compiled"), pytest.mark.slow]

TOP = "yahtzee_handheld"


@cache
def built(rules):
    return Netlist.of(LoadedHandheld(clock_hz=CLOCK_HZ, rules=rules)).build()


@pytest.mark.parametrize(("scenario", "seed"), SUITE)
def test_the_suite_that_each_mutant_meets(scenario, seed):
    run_scenario(scenario, CompiledDesign(built("handheld")), seed=seed)


@pytest.mark.parametrize("rules", ["official", "classic"])
def test_other_rules(rules):
    for scenario in dict(SUITE):
        for seed in (100, 101):
            print(scenario.__name__, seed)
            run_scenario(scenario, CompiledDesign(built(rules)), rules=rules, seed=seed)


def play_at_the_pins(design, clock_hz):
    for scenario in SCENARIOS[bench_handheld.__name__]:
        print(scenario.__name__)
        run_scenario(scenario, design, clock_hz=clock_hz)


# The dividers round: 1,535 Hz gives the fastest scan of any clock, and 1,087 and 1,088 Hz lie on
# either side of a change in the beat's ratio.
@pytest.mark.parametrize("clock_hz", [1087, 1088, 1535, 2047, 3333.3, 32768])
def test_the_exported_verilog_at_other_clocks(clock_hz):
    files = {"in.v": export("handheld", clock_hz=clock_hz)}
    play_at_the_pins(CompiledDesign.from_netlist(files, "read_verilog in.v", TOP), clock_hz)


def test_the_ice40_netlist():
    """After synthesis: LUTs, carries and flip-flops, on Yosys's models of them."""
    script = f"read_verilog in.v; synth_ice40 -top {TOP}; splitnets; write_verilog -noattr out.v"
    netlist = run_yosys(script, {"in.v": export("handheld", clock_hz=CLOCK_HZ)}, "out.v")
    assert "SB_LUT4" in netlist and "always" not in netlist
    files = {"netlist.v": netlist, "cells.v": (share_folder() / "ice40/cells_sim.v").read_text()}
    read = "read_verilog -defer -DNO_ICE40_DEFAULT_ASSIGNMENTS cells.v netlist.v"
    play_at_the_pins(CompiledDesign.from_netlist(files, read, TOP), CLOCK_HZ)
