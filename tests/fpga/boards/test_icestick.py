"""The iCEstick's bitstream itself, unpacked to a netlist and played at its pins."""

import json
import subprocess

import pytest

from tests.needs import needs
from tests.uart_pins import UartPins
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.build.bitstream import build
from yahtzee_fpga.design.target import Target
from yahtzee_hdl import Handheld
from yahtzee_hdl.handheld.displays import Serial
from yahtzee_plumbing.tools import find_tool
from yahtzee_sim.compiled import CompiledDesign
from yahtzee_sim.handheld.device import Button
from yahtzee_sim.handheld.link import FrameReader, encode_buttons
from yahtzee_sim.handheld.view import read_view

pytestmark = [pytest.mark.slow, needs("nextpnr", "icestorm", "compiled")]

CLOCK_HZ, BAUD = 12_000_000, 115_200
POWER_ON_RESET = 181  # clocks: Amaranth holds an iCE40 for 15 us

# From the iCEstick's manual, not from our pin table.
CLOCK, RX, TX = "21", "9", "8"
LEDS = ["99", "98", "97", "96", "95"]
BUTTONS = ["78", "79", "80", "81", "87", "88", "90", "91", "62", "61", "60"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("icestick")
    build(Target(BOARDS["icestick"]), folder)
    return folder


@pytest.fixture(scope="module")
def netlist(folder):
    """The bitstream as Verilog, with a port named for each package pin. Nothing else of the
    build is used."""
    run = {"cwd": folder, "check": True, "capture_output": True, "text": True}
    subprocess.run([*find_tool("iceunpack"), "yahtzee.bin", "chip.asc"], **run)
    return subprocess.run(["icebox_vlog", "-l", "-s", "chip.asc"], **run).stdout


class Player:
    """A design on a serial cable, and all that it has sent."""

    def __init__(self, design, **pins):
        self.design, self.cable = design, UartPins(design, CLOCK_HZ / BAUD, **pins)
        self.reader, self.sent = FrameReader(), b""

    def wait(self, seconds):
        """The last picture of that time."""
        data = self.cable.run(round(seconds * CLOCK_HZ))
        self.sent += data
        return self.reader.feed(data)[-1].picture

    def look(self, seconds):
        picture = self.wait(seconds)
        return read_view(picture, picture)

    def press(self, button):
        for buttons in (button, 0):
            self.cable.send(encode_buttons(buttons))
            view = self.look(0.025)
        return view


@pytest.fixture
def chip(netlist):
    design = CompiledDesign.from_netlist(
        {"chip.v": netlist}, "read_verilog chip.v", top="chip", clock=f"pin_{CLOCK}"
    )
    for pin in (*BUTTONS, RX):
        design.set(f"pin_{pin}", 1)
    design.run(POWER_ON_RESET)
    return Player(design, rx=f"pin_{RX}", tx=f"pin_{TX}")


@pytest.fixture
def source():
    serial = Serial(clock_hz=CLOCK_HZ)
    design = CompiledDesign(Handheld(clock_hz=CLOCK_HZ, display=serial, self_test=True))
    design.reset()
    return Player(design)


def test_it_fits_in_1100_cells_and_could_run_at_twice_its_clock(folder):
    report = json.loads((folder / "report.json").read_text())
    assert report["luts"] < report["logic_cells"] <= 1100
    assert report["logic_cells_available"] == 1280
    assert report["clock_mhz"] == 12
    assert report["fmax_mhz"] >= 24


def test_a_turn_shows_dice_and_then_a_score_as_the_source_does(chip, source):
    for player in (chip, source):
        assert player.look(0.015).dice == ()
        player.press(Button.ROLL)
        rolled = player.look(0.6)
        assert (len(rolled.dice), rolled.rolls, rolled.score) == (5, 1, 0)
        for button in (Button.SELECT, Button.LEFT, Button.LEFT):
            view = player.press(button)
        assert view.arrow == "chance"
        player.press(Button.SELECT)
        scored = player.look(0.25)
        assert scored.score == sum(rolled.dice)
        assert "chance" not in scored.open
    assert chip.sent == source.sent
    assert chip.cable.framing_errors == 0


def test_the_header_buttons_roll_and_hold_and_an_led_shows_it(chip):
    def press(pin):
        for level in (0, 1):
            chip.design.set(f"pin_{pin}", level)
            view = chip.look(0.025)
        return view

    chip.wait(0.015)
    press(BUTTONS[0])
    chip.wait(0.55)
    assert press(BUTTONS[2]).held == (2,)
    assert [chip.design.get(f"pin_{pin}") for pin in LEDS] == [0, 1, 0, 0, 0]
