"""The cocotb benches, each on its Verilog in Icarus.

test_compiled.py plays every scenario of the core and the handheld. Here are enough of them to show
that they, the drivers and the exported Verilog also work in a four-state, event-driven simulator.
"""

import pytest

from tests.benches import designs
from tests.benches.runner import run_bench
from tests.needs import needs, slow
from yahtzee_fpga.export.verilog import export, to_verilog
from yahtzee_parts.model.scoring import RULE_SETS

pytestmark = needs("icarus")


@pytest.mark.parametrize("only", ["one_turn", slow("glitches|bouncing|reset_at_random|durations")])
def test_handheld(only, tmp_path):
    verilog, env = export("handheld", clock_hz=1024), {"CLOCK_HZ": 1024}
    bench = "tests.benches.bench_handheld"
    run_bench(bench, verilog, "yahtzee_handheld", tmp_path, only=only, env=env)


@pytest.mark.slow
def test_core_with_a_dice_source_that_stalls(tmp_path):
    verilog, env = to_verilog(designs.Core(clock_hz=1024), "core"), {"CLOCK_HZ": 1024}
    run_bench("tests.benches.bench_core", verilog, "core", tmp_path, only="highest_game", env=env)


@pytest.mark.slow
def test_roller(tmp_path):
    verilog = to_verilog(designs.LfsrRoller(), "roller")
    run_bench("tests.benches.bench_roller", verilog, "roller", tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS)
def test_scorer(rules, tmp_path):
    verilog, env = export("scorer", rules=rules), {"RULES": rules}
    run_bench("tests.benches.bench_scorer", verilog, "yahtzee_scorer", tmp_path, env=env)


@pytest.mark.slow
@pytest.mark.parametrize("clock_hz", [1024, 1535])
def test_lcd_driver(clock_hz, tmp_path):
    verilog = to_verilog(designs.Glass(clock_hz), "glass")
    run_bench("tests.benches.bench_lcd", verilog, "glass", tmp_path, env={"CLOCK_HZ": clock_hz})


@pytest.mark.slow
def test_coach(tmp_path):
    verilog, env = export("coach", rules="official"), {"RULES": "official"}
    run_bench("tests.benches.bench_coach", verilog, "yahtzee_coach", tmp_path, env=env)
