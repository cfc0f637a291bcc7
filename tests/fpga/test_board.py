from dataclasses import fields, replace

import pytest
from amaranth_boards.tang_nano_9k import TangNano9kPlatform

from yahtzee_fpga.board import Board, Pin
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.design.target import Target
from yahtzee_fpga.peripherals import BUTTONS, PERIPHERALS, UART
from yahtzee_fpga.programmers import Iceprog
from yahtzee_fpga.vendors import open_platform
from yahtzee_plumbing.errors import UsageError
from yahtzee_sim import Button

BOARD, PIN = BOARDS["icestick"], Pin("1", "x")


def test_the_buttons_keep_the_order_that_board_files_list_them_in():
    names, holds = [net.name for net in BUTTONS.nets], [f"HOLD {die}" for die in range(1, 6)]
    assert names == ["ROLL", *holds, "LEFT", "RIGHT", "SELECT", "NEW GAME", "HIGH SCORE"]
    assert [Button[name.replace(" ", "_")] for name in names] == [1 << n for n in range(11)]


def test_each_field_that_holds_pins_has_one_peripheral():
    with_pins = [field.name for field in fields(Board) if "Pin" in str(field.type)]
    assert sorted(with_pins) == sorted(peripheral.field for peripheral in PERIPHERALS)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"leds": ["C3"]}, "leds takes a list of Pins, not ['C3']"),
        ({"leds": PIN}, "leds takes a list of Pins, not Pin("),
        ({"oled": "1 2"}, "oled takes a list of Pins"),
        ({"buttons": [PIN] * 8}, "buttons takes 11 pins, not 8"),
        ({"uart": [PIN]}, "uart takes 2 pins, not 1"),
        ({"mute": [PIN]}, "mute takes a Pin"),
        ({"hint": "7"}, "hint takes a Pin"),
        ({"programmer": Iceprog}, "Iceprog() or Command(...), not the class Iceprog"),
        ({"programmer": "iceprog"}, "programmer takes"),
        ({"video_pll": 25e6}, "video_pll takes an Ice40Pll"),
        ({"pll_hz": 24}, "pll_hz takes a number of Hz"),
        ({"oscillator_hz": "12 MHz"}, "oscillator_hz takes a number of Hz"),
        ({"own_buttons": [PIN]}, "own_buttons takes a dict"),
        ({"own_buttons": {"ROLL": "3"}}, "own_buttons['ROLL'] takes a Pin"),
        ({"own_buttons": {"RIOT": PIN}}, "own_buttons has 'RIOT'"),
        ({"notes": [1]}, "notes takes lines of text"),
        ({"name": "../up"}, "name takes text that can name a folder"),
        ({"title": None}, "title takes text"),
        ({"platform": TangNano9kPlatform()}, "platform takes a class"),
    ],
)
def test_a_wrong_field_is_named(wrong, message):
    with pytest.raises(ValueError) as raised:
        replace(BOARD, **wrong)
    assert message in str(raised.value)


def test_text_is_a_note_and_any_iterable_a_list():
    board = replace(BOARD, notes="one\ntwo", leds=iter([PIN]))
    assert (board.notes, board.leds) == (["one", "two"], [PIN])


@pytest.mark.parametrize(
    ("platform", "message"),
    [
        ("nowhere:Board", "cannot load the platform nowhere:Board: No module named"),
        ("amaranth_boards.icestick:Other", "cannot load the platform"),
        (dict, "dict is not an iCE40, ECP5, Gowin, Xilinx or Intel platform"),
        ("amaranth_boards.atlys:AtlysPlatform", "asks for ISE, not Vivado"),
        ("amaranth_boards.stepmxo2:StepMXO2Platform", "yahtzee export verilog"),
        (lambda: TangNano9kPlatform(toolchain="Gowin"), "asks for Gowin, not Apicula"),
        (type("Bare", (TangNano9kPlatform,), {"default_clk": None}), "has no default clock"),
        (type("Typo", (TangNano9kPlatform,), {"default_clk": "clk"}), "has no default clock"),
    ],
)
def test_a_platform_that_cannot_serve_is_explained(platform, message):
    with pytest.raises(UsageError, match=message):
        open_platform(replace(BOARD, platform=platform))


def test_a_uart_of_its_own_takes_the_place_of_the_platforms():
    assert [pin.site for pin in Target(BOARD).pins(UART)] == ["9", "8"]
    assert Target(replace(BOARD, uart=[PIN, PIN])).pins(UART) == [PIN, PIN]
