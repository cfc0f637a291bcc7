"""`yahtzee export project tinytapeout`, as its user meets it."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
from xml.etree import ElementTree

import pytest

from tests.needs import needs, slow
from tests.sim.command import call, spawn
from yahtzee_fpga.export.tinytapeout import submission
from yahtzee_plumbing.yosys import run_yosys

AUTHOR = 'A. "B" $top ${x} {0} \\n: #1 */ é李'
TINY_VGA = ["R1", "G1", "B1", "VS", "R0", "G0", "B0", "HS"]
BUTTONS = ["ROLL", "HOLD 1", "HOLD 2", "RX", "HOLD 3", "HOLD 4", "HOLD 5", "LEFT"]
BUTTONS += ["RIGHT", "SELECT", "NEW GAME", "HIGH SCORE"]


@pytest.fixture
def export(tmp_path, capsys, monkeypatch):
    """With no game in it, which takes seconds to make."""
    monkeypatch.setattr(submission, "game_verilog", lambda target, name: name)
    return lambda *words: call(capsys, "export", "project", "tinytapeout", *words, "-o", tmp_path)


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    folder = tmp_path_factory.mktemp("projects")

    def project(display):
        if not (folder / display).exists():
            words = ["--display", display, "--name", "tt_um_mine", "-o", folder / display]
            assert spawn("export", "project", "tinytapeout", *words).status == 0
        return folder / display

    return project


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def info(folder):
    """Each value of info.yaml is JSON too."""
    fields = re.findall(r"(?m)^ *(\S+): (.*)", (folder / "info.yaml").read_text("utf-8"))
    return {key: json.loads(value) for key, value in fields}


@pytest.mark.parametrize(
    ("display", "hz", "tiles", "uo", "uio"),
    [
        ("serial", 460_800, "1x2", ["", "", "", "", "TX", "", "", ""], ["", "", "", ""]),
        ("vga", 25_175_000, "2x2", TINY_VGA, ["", "TX", "", ""]),
    ],
)
def test_it_has_the_usual_pins(export, tmp_path, capsys, display, hz, tiles, uo, uio):
    status, _, err = export("--display", display)
    assert status == 0 and "give --author" in err and "not been laid out" in err
    found = info(tmp_path)
    assert (found["clock_hz"], found["tiles"], found["yaml_version"]) == (hz, tiles, 6)
    pins = [f"{bank}[{bit}]" for bank in ("ui", "uo", "uio") for bit in range(8)]
    assert [found[pin] for pin in pins] == [*BUTTONS[:8], *uo, *uio, *BUTTONS[8:]]

    datasheet = (tmp_path / "docs/info.md").read_text()
    printed = call(capsys, "boards", "tinytapeout").out
    assert "## How it works" in datasheet and "## How to test" in datasheet
    for pin in filter(found.get, pins):
        assert f"| `{pin}` | {found[pin]} |" in datasheet
        assert re.search(rf"{found[pin]} +{re.escape(pin)}", printed)


def test_the_author_and_the_top_stay_text(export, tmp_path):
    status, _, err = export("--author", AUTHOR, "--name", "tt_um_null", "--rules", "official")
    assert status == 0 and "--author" not in err
    assert (info(tmp_path)["author"], info(tmp_path)["top_module"]) == (AUTHOR, "tt_um_null")
    assert not any(b"tt_um_yahtzee" in content for content in contents(tmp_path).values())
    assert "`official`" in (tmp_path / "docs/info.md").read_text()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--coach"], "no block RAM, which the coach needs"),
        (["--game", "table"], "no block RAM, which the table game needs"),
        (["--display", "glass"], "that takes 36, and it has 24\nchoose from serial, vga"),
        (["--display", "hdmi"], "no PLL"),
        (["--display", "ssd1306"], "no pinout for ssd1306"),
        (["--name", "mine"], "--name takes tt_um_"),
        (["--name", "tt_um_a; b"], "--name takes tt_um_"),
        (["--name", "tt_um_a\n"], "--name takes tt_um_"),
        (["--author", " "], "--author takes a name"),
        (["--author", "a\ntiles: 8x2"], "--author takes a name"),
        (["--author", "\udcff"], "--author takes a name"),
    ],
)
def test_a_refusal_gives_its_reason_and_writes_nothing(export, tmp_path, words, message):
    status, _, err = export(*words)
    assert status == 2 and message in err and not any(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["build", "flash"])
def test_build_and_flash_say_what_to_do_instead(command, tmp_path, capsys):
    status, _, err = call(capsys, command, "tinytapeout", "-o", tmp_path)
    assert status == 2 and "yahtzee export project tinytapeout" in err
    assert not any(tmp_path.iterdir())


def test_an_fpga_takes_no_author(tmp_path, capsys):
    status, _, err = call(capsys, "export", "project", "basys3", "--author", "A", "-o", tmp_path)
    assert status == 2 and "are for tinytapeout" in err


def test_it_replaces_only_what_it_wrote(export, tmp_path):
    export()
    (tmp_path / "src/config.json").write_text("mine")
    assert export("--display", "vga").status == 0 and info(tmp_path)["tiles"] == "2x2"
    assert (tmp_path / "src/config.json").read_text() == "mine"

    (tmp_path / "docs/info.md").write_text("mine")
    before = contents(tmp_path)
    status, _, err = export()
    assert status == 2 and "info.md is in the way" in err and contents(tmp_path) == before


@pytest.mark.parametrize("make", [lambda path: path.touch(), lambda path: path.symlink_to(".")])
def test_a_file_or_a_link_in_the_place_of_a_folder_is_in_the_way(export, tmp_path, make):
    make(tmp_path / "src")
    status, _, err = export()
    assert status == 2 and "src is in the way" in err and os.listdir(tmp_path) == ["src"]


@pytest.mark.parametrize("display", [slow("serial"), slow("vga")])
def test_the_sources_have_the_ports_and_no_initial_value(projects, display):
    folder = projects(display)
    sources = {name: (folder / "src" / name).read_text() for name in info(folder)["source_files"]}
    script = f"""read_verilog {" ".join(sources)}; hierarchy -check -top tt_um_mine; proc; flatten
        check -assert; select -assert-none a:init t:$mem* t:$*latch*; write_json out.json"""
    ports = json.loads(run_yosys(script, sources, "out.json"))["modules"]["tt_um_mine"]["ports"]
    assert {name: (port["direction"], len(port["bits"])) for name, port in ports.items()} == {
        **dict.fromkeys(["clk", "rst_n", "ena"], ("input", 1)),
        **dict.fromkeys(["ui_in", "uio_in"], ("input", 8)),
        **dict.fromkeys(["uo_out", "uio_out", "uio_oe"], ("output", 8)),
    }
    enables = {"serial": "00000000", "vga": "01000000"}
    assert "".join(ports["uio_oe"]["bits"]) == enables[display]


def passed(folder, *options):
    """The names of the project's tests that pass."""
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    env = {"PATH": path, "HOME": os.environ.get("HOME", "")}
    subprocess.run(["make", *options], cwd=folder / "test", env=env, capture_output=True)
    cases = ElementTree.parse(folder / "test/results.xml").iter("testcase")
    bad = {"failure", "error", "skipped"}
    return [case.get("name") for case in cases if not bad & {child.tag for child in case}]


@pytest.mark.slow
@needs("icarus", "make")
def test_its_own_test_plays_a_turn_and_finds_a_crossed_wire(projects, tmp_path):
    folder = shutil.copytree(projects("serial"), tmp_path / "right")
    assert "yahtzee_" not in (folder / "test/test.py").read_text()
    assert passed(folder) == ["a_turn_is_rolled_and_scored"]

    folder = shutil.copytree(projects("serial"), tmp_path / "wrong")
    top = folder / "src/project.v"
    top.write_text(top.read_text().replace("select(uio_in[5])", "select(uio_in[4])"))
    assert passed(folder) == []


@pytest.mark.slow
@needs("icarus", "make")
def test_its_own_test_reads_the_monitor(projects, tmp_path):
    folder = shutil.copytree(projects("vga"), tmp_path / "vga")
    names = passed(folder, "COCOTB_TEST_FILTER=monitor")
    assert names == ["the_monitor_shows_a_new_game_and_then_a_roll"]
