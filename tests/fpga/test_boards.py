"""The pin tables, against amaranth-boards and apicula, and the `boards` command."""

import re
import sys
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import pytest
from apycula.chipdb import load_chipdb

from yahtzee_fpga.board import BUTTONS, Pin
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.flow import open_platform
from yahtzee_fpga.plumbing.errors import UsageError
from yahtzee_fpga.schematic import draw
from yahtzee_fpga.target import Role, Target, choose, targets
from yahtzee_sim.cli import main
from yahtzee_sim.handheld.device import Button

DOCS = Path(__file__).parents[2] / "docs"
TARGETS = [target for board in BOARDS.values() for target in targets(board)]
ON_BOARD = (Role.OWN_SWITCH, Role.OWN_OUTPUT)


def wires_of(name):
    return {wire for target in targets(BOARDS[name]) for wire in target.wires}


def test_the_overview_lists_what_each_board_offers(capsys):
    assert main(["boards"]) == 0
    rows = [re.split(r"  +", line) for line in capsys.readouterr().out.splitlines()[1:6]]
    assert rows == [
        ["icestick", "serial ssd1306 sh1106", "-"],
        ["icebreaker", "serial ssd1306 sh1106", "serial vga"],
        ["ulx3s-12f", "serial ssd1306 sh1106 glass", "serial vga"],
        ["ulx3s-85f", "serial ssd1306 sh1106 glass", "serial vga"],
        ["tang-nano-9k", "serial ssd1306 sh1106", "serial"],
    ]


@pytest.mark.parametrize("name", BOARDS)
def test_a_boards_wiring_has_every_wire_once(name, capsys):
    assert main(["boards", name]) == 0
    rows = [re.split(r"  +", line.strip()) for line in capsys.readouterr().out.splitlines()]
    printed = [tuple(row[:3]) for row in rows if len(row) == 4 and row[0] != "SIGNAL"]
    assert sorted(printed) == sorted((w.name, w.pin.label, w.pin.site) for w in wires_of(name))


def test_the_buttons_are_in_the_order_of_their_bits():
    assert [name.replace(" ", "_") for name in BUTTONS] == [button.name for button in Button]


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
def test_each_target_has_all_its_switches_and_shares_no_pin(target):
    assert choose(target.board, target.game, target.display) == target
    switches = [wire for wire in target.wires if wire.role is Role.SWITCH]
    assert len(switches) == {"handheld": 11, "table": 6}[target.game]
    assert all(wire.pin.pull == "up" and wire.pin.active_low for wire in switches)


@pytest.mark.parametrize("name", ["icestick", "icebreaker", "ulx3s-12f"])
def test_header_pins_are_where_amaranth_boards_has_them(name):
    connectors = open_platform(Target(BOARDS[name])).connectors
    headers = {"PMOD": ("pmod", 0), "PMOD1A": ("pmod", 0), "PMOD1B": ("pmod", 1)}
    headers |= {"J1": ("j", 1), "J3": ("j", 3)}
    for pin in (wire.pin for wire in wires_of(name) if wire.role not in ON_BOARD):
        if found := re.fullmatch(r"(\w+) pin (\d+)", pin.label):
            assert connectors[headers[found[1]]].mapping[found[2]] == pin.site
        elif found := re.fullmatch(r"G([PN])(\d+)", pin.label):
            assert connectors["gpio", 0].mapping[found[2] + "+-"[found[1] == "N"]] == pin.site
            assert int(found[2]) not in (11, 12, 13), "the ESP32 has those"
        else:
            assert pin.label.startswith("OLED1 ")


@pytest.mark.parametrize("name", BOARDS)
def test_own_switches_and_leds_have_the_polarity_of_amaranth_boards(name):
    platform = open_platform(Target(BOARDS[name]))
    platform.add_resources(getattr(platform, "break_off_pmod", []))
    sites = {key: site for connector in platform.connectors.values() for key, site in connector}
    known = {
        (resource.ios[0].map_names(sites, resource)[0], resource.ios[0].invert, kind == "led")
        for (kind, _), resource in platform.resources.items()
        if kind in ("led", "button", "switch")
    }
    own = [wire for wire in wires_of(name) if wire.role in ON_BOARD and wire.port != "sound"]
    assert len(own) >= 5
    assert {(wire.pin.site, wire.pin.active_low, wire.port == "leds") for wire in own} <= known


def test_the_tangs_pins_have_the_voltage_of_their_bank():
    chip = load_chipdb(str(files("apycula") / "GW1N-9C.msgpack.xz"))
    for wire in wires_of("tang-nano-9k"):
        bank = chip.pin_bank[chip.pinout["GW1NR-9C"]["QFN88P"][wire.pin.site][0]]
        assert wire.pin.volts == (1.8 if bank == 3 else 3.3)
        assert wire.pin.volts == 3.3 or wire.role in ON_BOARD


def test_the_icebreakers_pixel_clock_is_within_vgas_half_percent():
    assert BOARDS["icebreaker"].video_pll.output_hz(12e6) == pytest.approx(25.175e6, rel=0.005)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("boards icebraker", "did you mean icebreaker?"),
        ("build tangnano9k", "did you mean tang-nano-9k?"),
        ("flash all", "unknown board"),
        ("build icebreaker --display SSD1360", "did you mean ssd1306?"),
        ("build icebreaker --display glass", "choose from serial, ssd1306, sh1106"),
        ("build icebreaker --display vga", "add --game table"),
        ("build icebreaker --game table --display sh1106", "add --game handheld"),
        ("build icestick --game table", "does not offer the table game"),
        ("build all --display vga", "leave out --game and --display"),
        ("build missing.py", "cannot read missing.py"),
        ("flash icestick --ram", "leave out --ram"),
    ],
)
def test_a_wrong_call_is_explained_and_writes_nothing(call, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(call.split()) == 2
    error = capsys.readouterr().err
    assert message in error
    assert len(error.splitlines()) <= 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("BOARD = 1", "must set BOARD"),
        ("BOARD = (", "SyntaxError"),
        ("BOARD = replace(BOARD, buttons=J1)", "buttons takes 11 pins, not 8"),
        ("BOARD = replace(BOARD, own_buttons={'RIOT': J1[0]})", "own_buttons has 'RIOT'"),
        ("BOARD = replace(BOARD, leds=PMOD)", "PMOD pin 1 is given to both ROLL and HELD 1"),
        ("BOARD = replace(BOARD, platform='nowhere:Board')", "cannot load the platform"),
        ("BOARD = replace(BOARD, platform=dict)", "not an iCE40, ECP5 or Gowin platform"),
    ],
)
def test_a_mistake_in_a_board_file_is_explained(change, message, tmp_path, capsys):
    file = tmp_path / "mine.py"
    imports = "from dataclasses import replace\nfrom yahtzee_fpga.boards.icestick import *\n"
    file.write_text(imports + change)
    assert main(["build", str(file), "-o", str(tmp_path / "out")]) == 2
    assert message in capsys.readouterr().err


def test_without_the_extra_the_wiring_prints_and_a_build_names_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "amaranth_boards", None)
    assert main(["boards", "icestick"]) == 0
    with pytest.raises(UsageError, match="'fpga' extra"):
        open_platform(Target(BOARDS["icestick"]))


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
def test_the_picture_has_all_that_the_owner_wires(target):
    texts = {node.text for node in ElementTree.fromstring(draw(target)).iter()}
    assert {wire.pin.label for wire in target.wires if wire.role not in ON_BOARD} <= texts


def test_labels_stay_text_in_the_picture():
    board = replace(BOARDS["icestick"], title="<b>&", oled=[Pin("1", "</text>"), Pin("2", "x")])
    picture = ElementTree.fromstring(draw(Target(board, display="sh1106")))
    assert {"<b>&", "</text>"} <= {node.text for node in picture.iter()}


def test_the_picture_in_the_docs_is_the_builds():
    picture = draw(Target(BOARDS["icebreaker"], display="ssd1306"))
    assert (DOCS / "images/wiring.svg").read_text() == picture


def test_the_figures_in_the_docs_have_a_row_for_each_target():
    rows = re.findall(r"^\| (\S+) \| (\w+) \| (\w+) \| \d", (DOCS / "boards.md").read_text(), re.M)
    assert ["-".join(row) for row in rows] == [target.name for target in TARGETS]
