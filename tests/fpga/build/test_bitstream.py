"""Whole builds. The iCEstick's is in tests/fpga/boards, where its bitstream is played."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.fpga.support import DOCS, docs_board_files, hollow, pretend_tools, script, target
from tests.needs import needs
from yahtzee_fpga.boards import BOARDS, find_board
from yahtzee_fpga.build.bitstream import build
from yahtzee_fpga.build.runner import ToolRunner
from yahtzee_fpga.design.offers import choose
from yahtzee_plumbing.errors import Failure, UsageError
from yahtzee_sim.cli import main

README = (DOCS.parent / "README.md").read_text()
ICEBREAKER, TANG = "icebreaker", "tang-nano-9k --game table --display hdmi --coach"


@pytest.fixture
def netlist(monkeypatch):
    """Gets the top module that Yosys makes in the next build."""
    module, read = {}, ToolRunner.read

    def spy(self, name):
        content = read(self, name)
        if name.startswith("yahtzee") and name.endswith(".json"):
            module.update(json.loads(content)["modules"]["yahtzee"])
        return content

    monkeypatch.setattr(ToolRunner, "read", spy)
    return module


def pad_cell(netlist, port):
    bits = netlist["ports"][port]["bits"]
    (cell,) = [cell for cell in netlist["cells"].values() if bits in cell["connections"].values()]
    return cell


def built(folder, *arguments):
    assert main(["build", *arguments, "-o", str(folder)]) == 0
    report = json.loads((folder / "report.json").read_text())
    return report, (folder / report["bitstream"]).read_bytes()


def example(name, folder):
    (folder / f"{name}.py").write_text(docs_board_files()[name])
    return str(folder / f"{name}.py")


@pytest.mark.slow
@needs("nextpnr")
def test_ecp5_with_glass_whose_commons_alone_are_tri_stated(tmp_path, netlist, capsys):
    report, bitstream = built(tmp_path, "ulx3s-12f", "--display", "glass", "--rules", "official")
    assert (report["clock_mhz"], report["rules"]) == (25, "official")
    assert 200 < report["flip_flops"] < report["luts"] < report["logic_cells_available"]
    assert b"LFE5U-12F" in bitstream[:64]

    glass = BOARDS["ulx3s-12f"].glass
    enables = [pad_cell(netlist, f"pin_{pin.site}_0__io")["connections"]["T"][0] for pin in glass]
    assert len(set(enables[:4]) - {"0", "1"}) == 4
    assert set(enables[4:]) == {"0"}
    constraints = (tmp_path / "yahtzee.lpf").read_text()
    pulls = dict(re.findall(r'"pin_(\w+?)_0__io" .*PULLMODE=(\w+)', constraints))
    assert {pulls[pin.site] for pin in glass} == {"NONE"}
    assert {pulls[pin.site] for pin in BOARDS["ulx3s-12f"].buttons} == {"UP"}
    assert {netlist["ports"][f"pin_{site}_0__io"]["direction"] for site in ("L2", "F1")} == {
        "input"
    }

    out, err = capsys.readouterr()
    assert re.findall(r"\[(\d)/4\]", err) == ["1", "2", "3", "4"]
    assert f"{report['logic_cells']:,} of {report['logic_cells_available']:,}" in out
    assert f"{report['fmax_mhz']:.1f}" in out


@pytest.mark.slow
@needs("nextpnr")
def test_the_table_game_on_an_ecp5_with_hdmi(tmp_path):
    report, _ = built(tmp_path, "ulx3s-12f", "--game", "table", "--display", "hdmi")
    assert (report["clock_mhz"], report["clocks"]["bit"]["mhz"]) == (25, 125)
    assert report["clocks"]["bit"]["fmax_mhz"] is not None
    assert report["block_rams"] > 0


def test_these_tests_build_each_of_the_readmes_lines():
    lines = re.findall(r"(?m)^\./run (?:build|flash) (.*?) *(?:#.*)?$", README)
    assert set(lines) == {ICEBREAKER, TANG}


@pytest.mark.slow
@needs("nextpnr")
def test_the_readmes_tang_is_held_to_its_clocks(tmp_path, netlist):
    report, bitstream = built(tmp_path, *TANG.split())
    clocks = {name: clock["mhz"] for name, clock in report["clocks"].items()}
    assert clocks == {"game": 25.2, "bit": 126, "board": 27}
    assert 2000 < report["luts"] < report["logic_cells_available"]
    assert b"\n1010010111000011\n" in bitstream[:1000]  # the magic word, A5C3
    assert "PASS at 25.20 MHz" in (tmp_path / "build.log").read_text()
    assert pad_cell(netlist, "pin_17_0__io")["type"] == "OBUF"
    assert '"pin_25_0__io" PULL_MODE=UP' in (tmp_path / "yahtzee.cst").read_text()


@pytest.mark.slow
@needs("nextpnr")
def test_the_readmes_icebreaker_is_always_the_same(tmp_path):
    _, bitstream = built(tmp_path / "a folder", ICEBREAKER)
    assert b"\x7e\xaa\x99\x7e" in bitstream[:16]

    # Elsewhere, in another process, with the tools off PATH.
    again = [sys.executable, "-m", "yahtzee_sim", "build", ICEBREAKER]
    environment = os.environ | {"PATH": os.defpath, "PYTHONHASHSEED": "1"}
    subprocess.run(again, cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "build/icebreaker-handheld-serial/yahtzee.bin").read_bytes() == bitstream


@pytest.mark.slow
@needs("nextpnr")
def test_the_table_game_with_video_and_the_coach_fits_the_icebreaker(tmp_path, netlist):
    report, _ = built(tmp_path, "icebreaker", "--game", "table", "--display", "vga", "--coach")
    assert (report["clock_mhz"], report["rules"], report["coach"]) == (25.125, "classic", True)
    assert 2000 < report["logic_cells"] < 0.85 * 5280
    assert re.search(r"PASS at 25\.1\d MHz", (tmp_path / "build.log").read_text())
    assert int(pad_cell(netlist, "pin_43_0__io")["parameters"]["PULLUP"], 2) == 1


@pytest.mark.slow
@needs("nextpnr")
@pytest.mark.parametrize(("name", "mhz"), [("bx", 16), ("upduino", 12), ("orangecrab", 30)])
def test_the_board_files_of_the_docs_build(name, mhz, tmp_path, monkeypatch):
    hollow(monkeypatch, counter=True)  # it is their pins and clocks that are in question
    report, bitstream = built(tmp_path / "out", example(name, tmp_path))
    assert report["clock_mhz"] == mhz
    assert len(bitstream) > 10_000


@pytest.mark.slow
@needs("nextpnr")
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "nextpnr-ice40 failed .*FAIL at 240"),
        ("--timing-allow-fail", "timing fails: .* with a game clock of 240"),
    ],
)
def test_a_build_that_misses_its_clock_fails(options, cause, tmp_path, monkeypatch):
    hollow(monkeypatch, counter=True)
    monkeypatch.setenv("AMARANTH_nextpnr_opts", options)
    with pytest.raises(Failure, match=cause):
        build(choose(replace(BOARDS["icestick"], pll_hz=240e6)), tmp_path)
    assert os.listdir(tmp_path) == ["build.log"]


@pytest.mark.parametrize(
    ("tool", "text", "cause"),
    [
        ("YOSYS", "exit 3", r"yosys failed \(status 3\)"),
        ("YOSYS", "exit 0", "the tools made no yahtzee.json"),
        ("NEXTPNR_ICE40", "echo '{\"fmax\": {}}' > nextpnr.json", "did not time the game's clock"),
        ("ICEPACK", "exit 0", "the tools made no yahtzee.bin"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_no_earlier_build(
    tool, text, cause, tmp_path, monkeypatch
):
    pretend_tools(tmp_path, monkeypatch, mhz=12)
    build(target("icestick"), out := tmp_path / "out")
    (out / "yahtzee.fs").write_text("mine")
    script(tmp_path / tool, text)
    with pytest.raises(Failure, match=f"{cause}.*\nthe log is .*out/build.log"):
        build(target("icestick"), out)
    assert sorted(os.listdir(out)) == ["build.log", "yahtzee.fs"]


def test_a_refusal_in_the_elaboration_leaves_an_earlier_build_alone(tmp_path, monkeypatch):
    pretend_tools(tmp_path, monkeypatch, mhz=12)
    build(target("icestick"), out := tmp_path / "out")
    before = {file: file.read_bytes() for file in out.iterdir()}
    board = replace(BOARDS["tang-nano-9k"], oscillator_hz=24e6)
    with pytest.raises(UsageError, match="oscillator frequency"):
        build(choose(board), out)
    assert {file: file.read_bytes() for file in out.iterdir()} == before


def test_a_platforms_fourth_command_runs_if_its_tool_is_there(tmp_path, monkeypatch, capsys):
    pretend_tools(tmp_path, monkeypatch, mhz=30)
    crab = choose(find_board(example("orangecrab", tmp_path)))
    monkeypatch.setenv("DFU_SUFFIX", str(tmp_path / "suffix"))
    build(crab, tmp_path / "out")
    assert "dfu-suffix is not installed" in capsys.readouterr().err
    script(tmp_path / "suffix", 'echo "$2" >> "$6"')
    build(crab, tmp_path / "out")
    assert (tmp_path / "out/yahtzee.bit").read_text() == "bits\n1209\n"


def test_without_the_extra_a_build_names_it(tmp_path):
    """This test has not asked for nextpnr, and so finds none."""
    with pytest.raises(UsageError, match="'fpga' extra"):
        build(target("icestick"), tmp_path)
