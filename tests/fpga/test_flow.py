"""Real builds. The iCEstick's has a file of its own."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from amaranth.build import Attrs, Clock, Pins, Resource
from amaranth_boards.icestick import ICEStickPlatform

from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.flow import Report, build
from yahtzee_fpga.plumbing.errors import Failure
from yahtzee_fpga.stages import Stages
from yahtzee_fpga.target import Target
from yahtzee_sim.cli import build as build_command
from yahtzee_sim.cli import main

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def netlist(monkeypatch):
    """Gets the top module that Yosys makes in the next build."""
    module, read = {}, Stages.read

    def spy(self, name):
        content = read(self, name)
        if name.startswith("yahtzee") and name.endswith(".json"):
            module.update(json.loads(content)["modules"]["yahtzee"])
        return content

    monkeypatch.setattr(Stages, "read", spy)
    return module


def pad_cell(netlist, port):
    bits = netlist["ports"][port]["bits"]
    (cell,) = [cell for cell in netlist["cells"].values() if bits in cell["connections"].values()]
    return cell


def built(folder, *arguments):
    assert main(["build", *arguments, "-o", str(folder)]) == 0
    report = json.loads((folder / "report.json").read_text())
    assert 200 < report["flip_flops"] < report["luts"] < report["logic_cells_available"]
    assert report["fmax_mhz"] >= report["clock_mhz"]
    return report, (folder / report["bitstream"]).read_bytes()


def test_ecp5_with_glass_whose_commons_alone_are_tri_stated(tmp_path, netlist, capsys):
    report, bitstream = built(tmp_path, "ulx3s-12f", "--display", "glass", "--rules", "official")
    assert (report["clock_mhz"], report["rules"]) == (25, "official")
    assert b"LFE5U-12F" in bitstream[:64]

    glass = BOARDS["ulx3s-12f"].glass
    enables = [pad_cell(netlist, f"pin_{pin.site}_0__io")["connections"]["T"][0] for pin in glass]
    assert len(set(enables[:4]) - {"0", "1"}) == 4
    assert set(enables[4:]) == {"0"}
    constraints = (tmp_path / "yahtzee.lpf").read_text()
    pulls = dict(re.findall(r'"pin_(\w+?)_0__io" .*PULLMODE=(\w+)', constraints))
    assert {pulls[pin.site] for pin in glass} == {"NONE"}
    assert {pulls[pin.site] for pin in BOARDS["ulx3s-12f"].buttons} == {"UP"}

    out, err = capsys.readouterr()
    assert re.findall(r"\[(\d)/4\]", err) == ["1", "2", "3", "4"]
    assert f"{report['logic_cells']:,} of {report['logic_cells_available']:,}" in out
    assert f"{report['fmax_mhz']:.1f}" in out


def test_gowin_is_held_to_its_clock_and_its_banks_voltages(tmp_path, netlist):
    report, bitstream = built(tmp_path, "tang-nano-9k")
    assert report["clock_mhz"] == 27
    assert b"\n1010010111000011\n" in bitstream[:1000]  # the magic word, A5C3
    assert "PASS at 27.00 MHz" in (tmp_path / "build.log").read_text()
    assert pad_cell(netlist, "uart_0__tx__io")["type"] == "OBUF"
    assert pad_cell(netlist, "pin_10_0__io")["type"] == "OBUF"
    constraints = (tmp_path / "yahtzee.cst").read_text()
    assert '"pin_10_0__io" IO_TYPE=LVCMOS18' in constraints
    assert '"pin_25_0__io" PULL_MODE=UP' in constraints


def test_the_table_game_with_video_takes_under_60_percent_of_an_icebreaker(tmp_path, netlist):
    report, _ = built(tmp_path, "icebreaker", "--game", "table", "--display", "vga")
    assert (report["clock_mhz"], report["rules"]) == (25.125, "classic")
    assert report["logic_cells"] < 0.6 * 5280
    assert re.search(r"PASS at 25\.1\d MHz", (tmp_path / "build.log").read_text())
    assert int(pad_cell(netlist, "pin_43_0__io")["parameters"]["PULLUP"], 2) == 1


def test_the_new_board_in_the_docs_builds_and_always_the_same(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", (DOCS / "boards.md").read_text(), re.S)
    (tmp_path / "breakout.py").write_text(example)
    _, bitstream = built(tmp_path / "a folder", str(tmp_path / "breakout.py"))
    assert b"\x7e\xaa\x99\x7e" in bitstream[:16]

    # Elsewhere, in another process, with the tools off PATH.
    again = "import sys, yahtzee_sim.cli as cli; sys.exit(cli.main(['build', 'breakout.py']))"
    environment = os.environ | {"PATH": os.defpath, "PYTHONHASHSEED": "1"}
    subprocess.run([sys.executable, "-c", again], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "build/breakout-handheld-serial/yahtzee.bin").read_bytes() == bitstream


class Overclocked(ICEStickPlatform):
    default_clk = "fast"
    resources = (
        Resource("fast", 0, Pins("21", dir="i"), Clock(300e6), Attrs(GLOBAL=True)),
        *ICEStickPlatform.resources,
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        pytest.param("", "nextpnr-ice40 failed .*FAIL at 300", marks=pytest.mark.full),
        ("--timing-allow-fail", "timing fails: .* with a clock of 300"),
    ],
)
def test_a_build_that_misses_its_clock_fails(options, cause, tmp_path, monkeypatch):
    monkeypatch.setenv("AMARANTH_nextpnr_opts", options)
    with pytest.raises(Failure, match=cause):
        build(Target(replace(BOARDS["icestick"], platform=Overclocked)), tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["build.log"]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo 'ERROR: out of cheese'; echo bye; exit 3", "yosys failed (status 3): out of cheese"),
        ("exit 0", "the tools made no yahtzee.json"),
        (None, "is not a program"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_nothing_stale(
    script, cause, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("yahtzee_fpga.stages.warm_up", lambda: None)
    if script:
        Path("tool").write_text(f"#!/bin/sh\n{script}\n")
        Path("tool").chmod(0o755)
    for variable in ("YOSYS", "NEXTPNR_ICE40"):
        monkeypatch.setenv(variable, "./tool")
    Path("out").mkdir()
    for name in ("yahtzee.bin", "yahtzee.fs", "report.json", "mine.bin"):
        Path("out", name).write_text("old")

    assert main(["build", "icestick", "-o", "out"]) == 1
    *_, error, log = capsys.readouterr().err.splitlines()
    assert cause in error
    assert log == "the log is out/build.log"
    assert sorted(os.listdir("out")) == ["build.log", "mine.bin"]


def test_an_output_that_is_a_file_is_left_alone(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert main(["build", "icestick", "-o", str(tmp_path / "file")]) == 2
    assert "cannot write to" in capsys.readouterr().err
    assert (tmp_path / "file").read_text() == "mine"


def test_build_all_goes_on_past_a_failure(tmp_path, monkeypatch, capsys):
    folders = []

    def pretend(target, folder):
        folders.append(folder)
        if target.name == "icebreaker-table-vga":
            raise Failure("too slow")
        names = {"board": target.board.name, "game": target.game, "display": target.display}
        return Report(**dict.fromkeys(Report.__annotations__, 1) | names)

    monkeypatch.setattr(build_command, "build", pretend)
    assert main(["build", "all", "-o", str(tmp_path)]) == 1
    out, err = capsys.readouterr()
    assert len(set(folders)) == 24
    assert len(out.splitlines()) == 2 + 23
    assert out.splitlines()[0] in (DOCS / "boards.md").read_text()
    assert err.splitlines() == [
        "icebreaker-table-vga: too slow",
        "yahtzee: these did not build: icebreaker-table-vga",
    ]
