from dataclasses import replace

import pytest

from yahtzee_fpga.board import Pin
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.vendors import family_of, open_platform
from yahtzee_fpga.vendors.ecp5 import Ecp5
from yahtzee_fpga.vendors.gowin import Gowin
from yahtzee_fpga.vendors.ice40 import Ice40
from yahtzee_fpga.vendors.intel import Intel
from yahtzee_fpga.vendors.xilinx import Xilinx

ICE40, ECP5, GOWIN = Ice40(), Ecp5(), Gowin()


def test_each_board_has_its_family_and_size():
    platforms = [open_platform(board) for board in BOARDS.values()]
    families = [Ice40, Ice40, Ecp5, Ecp5, Gowin, Xilinx, Xilinx, Xilinx, Xilinx, Intel]
    assert [type(family_of(each)) for each in platforms] == families
    assert [family_of(each).is_small(each) for each in platforms] == [True, *[False] * 9]


def test_a_pins_attributes_are_in_each_familys_words():
    pin = Pin("1", "x", pull="UP", volts=1.8)
    assert ICE40.attrs(pin) == {"IO_STANDARD": "SB_LVCMOS", "PULLUP": 1}
    assert ECP5.attrs(pin) == {"IO_TYPE": "LVCMOS18", "PULLMODE": "UP"}
    assert GOWIN.attrs(pin) == {"IO_TYPE": "LVCMOS18", "PULL_MODE": "UP"}
    assert Xilinx().attrs(pin) == {"IOSTANDARD": "LVCMOS18", "PULLUP": "TRUE"}
    assert Intel().attrs(pin) == {"IO_STANDARD": "1.8 V", "WEAK_PULL_UP_RESISTOR": "ON"}
    assert ECP5.attrs(replace(pin, standard="SSTL135_I"))["IO_TYPE"] == "SSTL135_I"
    with pytest.raises(ValueError, match="an iCE40 has none"):
        ICE40.attrs(replace(pin, pull="down"))


@pytest.mark.parametrize(
    ("name", "asked", "source", "hz"),
    [
        ("icebreaker", 12e6, "SB_HFOSC", 12e6),
        ("icebreaker", 7e6, "SB_HFOSC", 6e6),
        ("ulx3s-12f", 15e6, "OSCG", 310e6 / 21),
        ("tang-nano-9k", 25e6, "OSC", 25e6),
    ],
)
def test_the_internal_oscillator(name, asked, source, hz):
    platform = open_platform(replace(BOARDS[name], oscillator_hz=asked))
    assert (platform.default_clk, platform.default_clk_frequency) == (source, hz)
