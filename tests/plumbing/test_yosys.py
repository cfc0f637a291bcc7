import pytest

from yahtzee_plumbing.errors import Failure
from yahtzee_plumbing.yosys import run_yosys, yosys_version


def test_a_script_reads_its_inputs_and_its_output_comes_back():
    script = "read_verilog in.v; rename old other; write_verilog out.v"
    assert "module other" in run_yosys(script, {"in.v": "module old; wire a; endmodule"}, "out.v")


def test_a_failure_gives_the_last_line():
    with pytest.raises(Failure, match=r"Yosys failed \(status 1\): No such command: nonsense"):
        run_yosys("nonsense", {}, "out.v")


def test_the_users_own_yosys_is_another_version(monkeypatch):
    packaged = yosys_version()
    monkeypatch.setenv("YOSYS", "sh")
    assert yosys_version() != packaged
