import re
import subprocess
from functools import cache

import pytest

from tests.fpga.support import DOCS
from tests.needs import needs, slow
from yahtzee_fpga.design.displays import DISPLAYS
from yahtzee_fpga.export.verilog import export

exported = cache(export)


EXPORTS = [
    ("scorer", {}),
    ("coach", {}),
    ("handheld", {}),
    slow("handheld", {"display": "sh1106", "clock_hz": 50e6}),
    slow("table", {"display": "vga", "clock_hz": 100e6}),
    *(
        slow(game.name, {"display": name, "coach": True})
        for name, display in DISPLAYS.items()
        for game in display.games
    ),
]


def lint(text, folder):
    (folder / "design.v").write_text(text)
    command = ["verilator", "--lint-only", "design.v"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def ports(text):
    top = re.search(r"^module yahtzee_\w+\(.*?^endmodule", text, re.M | re.S)[0]
    return set(re.findall(r"^  (input|output) (?:(\[\S+\]) )?(\w+);", top, re.M))


@needs("verilator")
@pytest.mark.parametrize(("part", "choices"), EXPORTS, ids=str)
def test_it_passes_lint_under_a_comment_that_lists_its_ports(part, choices, tmp_path):
    text = exported(part, **choices)
    linted = lint(text, tmp_path)
    assert (linted.returncode, linted.stderr) == (0, "")

    comment = text.partition("\n\n")[0]
    assert all(line.startswith("//") for line in comment.splitlines())
    assert re.search(rf"Part: +{part}.*Rules: +\w+.*Clock: +\w+", comment, re.S)
    assert set(re.findall(r"// +(input|output) +(\[\S+\])? *(\w+)", comment)) == ports(text)
    page = (DOCS / "reference/verilog.md").read_text()
    assert [name for _, bits, name in ports(text) if f"`{name}{bits}`" not in page] == []


@needs("verilator")
def test_lint_objects_without_the_waivers(tmp_path):
    assert lint(exported("handheld").replace("lint_off", "lint_on"), tmp_path).returncode


def test_the_coach_has_the_ports_that_it_promises():
    inputs = "clk rst start unfilled[12:0] upper[6:0] has_fifty dice[14:0] rolls[1:0]"
    promised = {("input", port) for port in inputs.split()}
    promised |= {("output", port) for port in ("done", "keep[4:0]", "category[3:0]")}
    assert {(flow, name + bits) for flow, bits, name in ports(exported("coach"))} == promised


@needs("icarus")
def test_two_exports_with_their_own_names_go_in_one_design(tmp_path):
    both = export("scorer", name="one") + export("scorer", name="other", rules="classic")
    (tmp_path / "both.v").write_text(both)
    subprocess.run(
        ["iverilog", "-g2005", "-s", "one", "-s", "other", "both.v"], cwd=tmp_path, check=True
    )
