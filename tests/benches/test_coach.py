"""The coach's cocotb bench, on the exported Verilog."""

import pytest

from tests.benches.runner import run_bench
from yahtzee_fpga.verilog import export

long = pytest.mark.full


@pytest.mark.parametrize(
    "rules", ["handheld", pytest.param("official", marks=long), pytest.param("classic", marks=long)]
)
def test_coach(rules, tmp_path, full):
    verilog, env = export("coach", rules=rules), {"RULES": rules, "CARDS": 3 if full else 1}
    run_bench("tests.benches.bench_coach", verilog, "yahtzee_coach", tmp_path, env=env)
