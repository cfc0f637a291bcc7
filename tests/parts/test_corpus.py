"""`check` beside a simulator that runs the same source against the reference model."""

import json
import subprocess
from pathlib import Path

import pytest
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner

from tests.needs import needs
from tests.parts.corpus.cases import AGREED, STRICTER
from tests.parts.referee_bench import scorer_cases
from tests.sim.command import call

pytestmark = pytest.mark.slow

#: For the SystemVerilog that Icarus 11 lacks. Verilator has no X, and cocotb needs a newer one.
VERILATOR_BENCH = """module bench;
    logic [32:0] cases [COUNT], inputs; logic [5:0] points; logic allowed, joker, bonus;
    yahtzee_scorer dut (inputs[14:0], inputs[18:15], inputs[31:19], inputs[32],
                        points, allowed, joker, bonus);
    initial begin
        $readmemh("cases.hex", cases);
        foreach (cases[n]) begin
            inputs = cases[n];
            #1 $display("%0d %0d %0d %0d", points, allowed, joker, bonus);
        end
    end
endmodule
"""


def sources_of(path):
    """Packages first, and no bench."""
    files = [f for f in (path, *path.rglob("*")) if f.suffix in (".v", ".sv", ".vhd")]
    files = [file for file in files if not file.stem.endswith("_tb")]
    return sorted(files, key=lambda file: "package " not in file.read_text())


def simulator_for(case):
    is_vhdl = sources_of(case.original)[0].suffix == ".vhd"
    return "ghdl" if is_vhdl else "verilator" if case.base == "typed" else "icarus"


def passes_in_verilator(case, path):
    cases = list(scorer_cases(case.rules))
    words = (f"{d | c << 15 | u << 19 | f << 32:x}\n" for (d, c, u, f), _ in cases)
    Path("cases.hex").write_text("".join(words))
    Path("bench.sv").write_text(VERILATOR_BENCH.replace("COUNT", str(len(cases))))
    command = [
        "verilator",
        "--binary",
        "-Wno-fatal",
        "--top",
        "bench",
        *sources_of(path),
        "bench.sv",
    ]
    subprocess.run(command, check=True, capture_output=True)
    lines = subprocess.run("obj_dir/Vbench", capture_output=True, text=True).stdout.splitlines()
    names = ("points", "allowed", "joker", "bonus")
    got = [dict(zip(names, map(int, line.split()), strict=True)) for line in lines[: len(cases)]]
    return all(each.items() >= due.items() for each, (_, due) in zip(got, cases, strict=True))


def passes_in_a_simulator(case, path):
    if (simulator := simulator_for(case)) == "verilator":
        return passes_in_verilator(case, path)
    sources, runner = sources_of(path), get_runner(simulator)
    flags = ["--std=08", "-fsynopsys"] if simulator == "ghdl" else []
    language = ["-g2005"] if sources[0].suffix == ".v" else []
    common = {"hdl_toplevel": case.top, "build_dir": sources[0].parent, "timescale": ("1ns", "1ps")}
    try:
        runner.build(sources=sources, build_args=flags + language, **common)
        env = {"PART": case.part, "RULES": case.rules}
        results = runner.test("tests.parts.referee_bench", test_args=flags, extra_env=env, **common)
    except (RuntimeError, SystemExit):  # it does not compile, or the bench fails
        return False
    return get_results(results) == (1, 0)


def with_needs(cases):
    return [
        pytest.param(case, id=f"{case.base}: {case.name}", marks=needs(simulator_for(case)))
        for case in cases
    ]


@pytest.fixture
def passes(case, tmp_path, monkeypatch, capsys):
    """Whether it passes in a simulator, once `check` has said what the case expects."""
    monkeypatch.chdir(tmp_path)
    path = case.write(tmp_path)
    out = call(capsys, "check", case.part, case.base, "--rules", case.rules, "--json").out
    report = json.loads(out)
    assert report["result"] == case.result, out
    assert any(case.words in line for line in [report["verdict"], *report["warnings"]]), out
    assert all(report["marks"].values()) == (case.result == "right")
    return passes_in_a_simulator(case, path)


@pytest.mark.parametrize("case", with_needs(AGREED))
def test_check_agrees_with_a_simulator(case, passes):
    assert passes == (case.result == "right")


@pytest.mark.parametrize("case", with_needs(STRICTER))
def test_where_check_is_known_to_be_stricter(passes):
    assert passes
