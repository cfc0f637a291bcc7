"""The coach's cocotb bench, on the exported Verilog."""

import pytest

from tests.benches.runner import run_bench
from tests.needs import slow
from yahtzee_fpga.export.verilog import export


@pytest.mark.parametrize("rules", ["handheld", slow("official"), slow("classic")])
def test_coach(rules, tmp_path, full):
    verilog, env = export("coach", rules=rules), {"RULES": rules, "CARDS": 3 if full else 1}
    run_bench("tests.benches.bench_coach", verilog, "yahtzee_coach", tmp_path, env=env)
