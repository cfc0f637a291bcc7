"""The exported Verilog works as it is, in Yosys and in Icarus with no cocotb."""

import json
import subprocess
from functools import cache
from pathlib import Path

import pytest

from tests.needs import needs
from yahtzee_fpga.export.verilog import export
from yahtzee_plumbing.yosys import run_yosys
from yahtzee_sim.handheld.lcd import picture_of
from yahtzee_sim.handheld.view import read_view

PORTS = {
    "handheld": {
        "input": {
            "clk": 1,
            "rst": 1,
            "btn_roll": 1,
            "btn_hold": 5,
            "btn_left": 1,
            "btn_right": 1,
            "btn_select": 1,
            "btn_new_game": 1,
            "btn_high_score": 1,
        },
        "output": {"com": 4, "com_oe": 4, "seg": 32},
    },
    "scorer": {
        "input": {"dice": 15, "category": 4, "unfilled": 13, "has_fifty": 1},
        "output": {"points": 6, "allowed": 1, "joker": 1, "bonus": 1},
    },
}

exported = cache(export)
standards = pytest.mark.parametrize("standard", ["-g2005", "-g2012"])


def simulate(part, standard, folder):
    (folder / "design.v").write_text(exported(part))
    bench = Path(__file__).with_name(f"plain_{part}.v")
    built = subprocess.run(
        ["iverilog", standard, "design.v", bench], cwd=folder, capture_output=True, text=True
    )
    assert (built.returncode, built.stderr) == (0, "")
    return subprocess.check_output(["vvp", "-n", "a.out"], cwd=folder, text=True).splitlines()


@pytest.mark.parametrize("part", PORTS)
def test_ports_and_no_vendor_cell_latch_or_loop(part):
    script = f"""read_verilog in.v; hierarchy -check -top yahtzee_{part}; proc; flatten
        check -assert; select -assert-none t:$*latch*; write_json out.json"""
    modules = json.loads(run_yosys(script, {"in.v": exported(part)}, "out.json"))["modules"]
    found = {}
    for name, port in modules[f"yahtzee_{part}"]["ports"].items():
        assert not port.get("upto") and not port.get("offset")
        found.setdefault(port["direction"], {})[name] = len(port["bits"])
    assert found == PORTS[part]


@standards
@needs("icarus")
def test_handheld_rolls_with_no_x_after_one_clock_of_reset(standard, tmp_path):
    lines = simulate("handheld", standard, tmp_path)
    assert len(lines) == 512 and set("".join(lines)) == set("01 ")
    pins = [tuple(int(word, 2) for word in line.split()) for line in lines]
    before, after = picture_of(tuple(pins[16:24])), picture_of(tuple(pins[-8:]))
    assert (read_view(before, before).rolls, read_view(before, before).score) == (0, 0)
    assert (read_view(after, after).rolls, len(read_view(after, after).dice)) == (1, 5)


@standards
@needs("icarus")
def test_scorer_answers_constant_inputs(standard, tmp_path):
    assert simulate("scorer", standard, tmp_path) == ["40 1 1 1"]
