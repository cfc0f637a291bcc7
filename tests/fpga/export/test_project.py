"""All that can be checked of a Vivado or Quartus project without those tools."""

import json
import re

import numpy as np
import pytest

from tests.fpga.boards.makers import MAKERS
from tests.fpga.export.project_rig import VENDOR_CELLS, constraints_of, powered
from tests.fpga.support import hollow, target
from tests.hdl.handheld.test_television import NEW_GAME
from tests.hdl.handheld.test_television import drawn as handheld_picture
from tests.hdl.io.monitor import WATCH, frame_of
from tests.hdl.io.pictures import drawn
from tests.hdl.table.seat import FIRE
from tests.hdl.table.television import Television
from tests.needs import needs
from yahtzee_fpga.boards import BOARDS, find_board
from yahtzee_fpga.design.offers import targets
from yahtzee_fpga.design.target import Target
from yahtzee_fpga.export.project import project_for
from yahtzee_hdl.table.looks import LOOKS
from yahtzee_plumbing.yosys import run_yosys

#: The maker's group for each port that has only one.
GROUPS = {"leds": "led", "hsync": "hs", "vsync": "vs", "static_strokes": "strokes"}
GROUPS |= {"enables": "anodes"} | {p: p for p in ("red", "green", "blue", "rx", "tx", "strokes")}
CONTROLS = ("sw", "key", "middle", "up", "down", "left", "right")


def files_of(chosen):
    return project_for(chosen, chosen.family).files


@pytest.mark.parametrize("name", MAKERS)
def test_every_pin_has_its_makers_site_and_polarity(name):
    maker = MAKERS[name]
    groups = {site: group for group in maker.groups for site in maker.sites(group)}
    for wire in {wire for each in targets(BOARDS[name], coach=True) for wire in each.wires}:
        group = groups[wire.pin.site]
        assert group == GROUPS.get(wire.net.port, group if group in CONTROLS else None)
        assert (wire.pin.active_low, wire.pin.slide) == (group in maker.low, group == "sw")
        if group in ("strokes", "anodes"):
            assert wire.pin.site == maker.site(group, wire.net.bit)


@pytest.mark.parametrize(
    ("name", "display"),
    [(name, "serial") for name in MAKERS]
    + [pytest.param(n, "vga", marks=pytest.mark.slow) for n in ("basys3", "nexys-a7", "de10-lite")]
    + [pytest.param(n, "digits", marks=pytest.mark.slow) for n in ("nexys-a7", "de10-lite")],
)
def test_the_constraints_give_each_port_its_makers_voltage(name, display, monkeypatch):
    hollow(monkeypatch, counter=display != "digits")
    maker, chosen = MAKERS[name], target(name, "handheld", display, coach=True)
    files = files_of(chosen)
    ports = constraints_of(files)
    declared = re.search(r"module yahtzee\((.*?)\);", files["yahtzee.v"], re.DOTALL)[1]
    assert set(re.findall(r"\w+", declared)) == ports.keys()

    groups = {site: group for group in maker.groups for site in maker.sites(group)}
    sites = {settings["LOC"] for settings in ports.values()}
    reset = maker.groups.get("reset", maker.clock)
    dark = maker.sites("led") if name == "de10-lite" else []
    assert sites == {wire.pin.site for wire in chosen.wires} | {maker.clock, reset, *dark}
    for settings in ports.values():
        group = groups.get(settings["LOC"])
        assert settings["IOSTANDARD"] == maker.standards.get(group, maker.standard)
        assert bool(settings.keys() - {"LOC", "IOSTANDARD"}) == (group == "rx"), "only RX is pulled"
    assert maker.part in files.get("yahtzee.tcl", "") + files.get("yahtzee.qsf", "")


def has_the_divider(verilog):
    """Whether the register that the constraints name is where they say."""
    top, divider = (
        re.search(rf"(?s)module {name}\(.*?endmodule", verilog)[0]
        for name in ("yahtzee", r"\\yahtzee.divider ")
    )
    return "\\yahtzee.divider  divider (" in top and "reg divided_clock = " in divider


@pytest.mark.parametrize("name", ["basys3", "arty-a7"])
def test_vivado_is_told_of_both_clocks_and_of_the_configuration_bank(name, monkeypatch):
    hollow(monkeypatch, counter=True)
    files = files_of(target(name))
    lines = [line.strip() for line in files["yahtzee.xdc"].splitlines()]
    assert [line for line in lines if "clock" in line] == [
        'create_clock -name clk100_0__io -period 10.0 [get_ports "clk100_0__io"]',
        "create_generated_clock -name game -source [get_pins divider/divided_clock_reg/C] "
        "-divide_by 4 [get_pins divider/divided_clock_reg/Q]",
    ]
    assert "set_property CFGBVS VCCO [current_design]" in lines
    assert "set_property CONFIG_VOLTAGE 3.3 [current_design]" in lines
    assert has_the_divider(files["yahtzee.v"]) and " BUFG " in files["yahtzee.v"]
    assert "amaranth.vivado.false_path" in files["yahtzee.v"]


def test_quartus_is_told_of_both_clocks_and_to_initialise_its_memories(monkeypatch):
    hollow(monkeypatch, counter=True)
    files = files_of(target("de10-lite"))
    assert [line for line in files["yahtzee.sdc"].splitlines() if "clock" in line] == [
        'create_clock -name "clk50_0__io" -period 20.0 [get_ports "clk50_0__io"]',
        "create_generated_clock -name game -source [get_ports clk50_0__io] -divide_by 2 "
        "[get_registers *|divided_clock]",
        "derive_clock_uncertainty",
    ]
    assert has_the_divider(files["yahtzee.v"])
    assert '-name INTERNAL_FLASH_UPDATE_MODE "SINGLE IMAGE WITH ERAM"\n' in files["yahtzee.qsf"]


def platform_files(name):
    return files_of(Target(find_board(name if name in BOARDS else f"amaranth_boards.{name}")))


ARTYS = ["arty-a7", "arty-a7-100t", "arty_a7:ArtyA7_100Platform", "arty_s7:ArtyS7_50Platform"]


@pytest.mark.parametrize("name", [*ARTYS, "nexys-a7"])
def test_a_reset_pin_that_the_serial_port_pulls_reaches_nothing(name, monkeypatch):
    hollow(monkeypatch, counter=True)
    script = """read_verilog -lib +/xilinx/cells_sim.v; read_verilog top.v
    prep -flatten -top yahtzee
    select -assert-count 1 i:rst_0__io; tee -o reached select -list i:rst_0__io %co* o:* %i"""
    reached = run_yosys(script, {"top.v": platform_files(name)["yahtzee.v"]}, "reached")
    assert bool(reached.split()) == (name == "nexys-a7")


@pytest.mark.parametrize("name", [*ARTYS, "nexys-a7", "basys3", "genesys2:Genesys2Platform"])
def test_a_xilinx_starts_from_its_flash_over_one_wire_and_is_timed_at_a_port(name, monkeypatch):
    hollow(monkeypatch, counter=True)
    files = platform_files(name)
    text = files["yahtzee.tcl"] + files["yahtzee.xdc"]
    assert set(re.findall(r"(?i)(?:SPI_BUSWIDTH |-interface spix)(\d)", text)) <= {"1"}
    assert re.search(r"(?m)^ *set_property BITSTREAM.GENERAL.COMPRESS TRUE ", text)
    (port,) = re.findall(r'create_clock .* \[get_ports "(\w+)"]', text)
    assert port in constraints_of(files) and "get_nets" not in text


@pytest.mark.parametrize(("game", "spare"), [("handheld", 5), ("table", 10)])
def test_the_de10_lites_unused_leds_are_driven_dark(game, spare, monkeypatch):
    hollow(monkeypatch, counter=True)
    files = files_of(target("de10-lite", game))
    ports = {settings["LOC"]: port for port, settings in constraints_of(files).items()}
    proofs = [f"-prove {ports[site]} 0" for site in MAKERS["de10-lite"].sites("led")[-spare:]]
    script = f"""read_verilog cells.v top.v; prep -flatten -top yahtzee; tribuf -logic; async2sync
    tee -o proof sat -seq 1 -enable_undef {" ".join(proofs)}"""
    sources = {"top.v": files["yahtzee.v"], "cells.v": VENDOR_CELLS.read_text()}
    assert "no model found: SUCCESS" in run_yosys(script, sources, "proof")


def frame(board):
    """The next whole one on the socket, with four bits a colour."""
    read = board.watch(WATCH, round(board.clock_hz / 25e6))
    colours = np.stack([read(colour) for colour in ("red", "green", "blue")], axis=1)
    return frame_of(colours, read("hs"), read("vs"))


@pytest.mark.slow
@needs("verilator", "compiled")
def test_the_basys_3_shows_the_title_and_its_middle_button_leaves_it(tmp_path):
    twin = Television()
    with powered(target("basys3", "table", "vga"), MAKERS["basys3"], tmp_path) as board:
        board.wait(0.001)
        assert np.array_equal(frame(board), 5 * drawn(twin.painted(), LOOKS))
        board.press("middle")
        twin.type(FIRE)
        assert np.array_equal(frame(board), 5 * drawn(twin.painted(), LOOKS))


@pytest.mark.slow
@needs("verilator")
def test_the_de10_lite_shows_the_handheld_and_its_key_rolls(tmp_path):
    with powered(target("de10-lite", "handheld", "vga"), MAKERS["de10-lite"], tmp_path) as board:
        board.wait(0.001)
        assert np.array_equal(frame(board), 5 * handheld_picture(NEW_GAME))
        board.press("key", 0)
        roll_mark = handheld_picture({"rolls.1"}) != handheld_picture(set())
        assert np.array_equal(frame(board)[roll_mark], 5 * handheld_picture({"rolls.1"})[roll_mark])


@pytest.mark.slow
def test_synth_xilinx_takes_the_largest_design_and_puts_its_memories_in_block_ram():
    verilog = files_of(target("basys3", "table", "vga", coach=True))["yahtzee.v"]
    script = """read_verilog top.v; synth_xilinx -top yahtzee -flatten -noiopad
    check -assert; tee -o cells stat -json"""
    cells = json.loads(run_yosys(script, {"top.v": verilog}, "cells"))["design"][
        "num_cells_by_type"
    ]
    memories = re.findall(r"(?m)^ *reg \[\d+:0\] \S+ +\[\d+:0\];", verilog)
    assert {kind for kind in cells if kind.startswith("RAM")} <= {"RAMB18E1", "RAMB36E1"}
    assert cells["RAMB18E1"] + cells.get("RAMB36E1", 0) >= len(memories) > 10
