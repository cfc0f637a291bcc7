from dataclasses import replace

import pytest

from tests.fpga.support import GPIO, ICEBREAKER, NO_UART, with_crystal
from yahtzee_fpga.board import Pin
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.design import displays
from yahtzee_fpga.design.offers import choose, targets
from yahtzee_fpga.design.target import Target
from yahtzee_plumbing.errors import UsageError


def test_without_a_uart_only_what_buttons_can_play_is_offered():
    assert targets(NO_UART) == []
    wired = replace(NO_UART, buttons=GPIO[:11], oled=GPIO[11:13], vga=GPIO[13:21])
    assert [each.display.name for each in targets(wired)] == ["ssd1306", "sh1106", "vga"]
    assert "RX" not in [wire.net.name for wire in choose(wired, display="vga").wires]


@pytest.mark.parametrize(
    ("board", "display", "message"),
    [
        (NO_UART, "serial", "has no pins for serial: a board file names them as uart"),
        (
            replace(NO_UART, oled=GPIO[:2]),
            "sh1106",
            "no serial link, it needs pins for ROLL, HOLD 1",
        ),
        (replace(NO_UART, uart=[GPIO[0], Pin("j_9:1", "x")]), "serial", "j_9:1 is no pin"),
        (replace(ICEBREAKER, leds=ICEBREAKER.buttons), "serial", "given to both ROLL and HELD 1"),
        (replace(ICEBREAKER, tied_high=ICEBREAKER.leds), "serial", "both HELD 1 and HIGH"),
        (replace(ICEBREAKER, leds=[Pin("35", "x")]), "serial", "both the clock and HELD 1"),
        (replace(ICEBREAKER, leds=[Pin("26", "x", pull="down")]), "serial", "an iCE40 has none"),
        (replace(ICEBREAKER, hdmi=ICEBREAKER.vga), "hdmi", "HDMI is set up only for"),
        (replace(BOARDS["icestick"], vga=ICEBREAKER.vga), "vga", "has no room for vga"),
        (BOARDS["basys3"], "digits", "the dice need 6, and it has 4"),
        (with_crystal("basys3", 27), "vga", "25.175 MHz needs a PLL"),
        (with_crystal("icebreaker", 0.4), "serial", "cannot make 115200 baud"),
        (with_crystal("icebreaker", 3.3), "vga", "its PLL cannot make 25.175 MHz from 3.3"),
        (with_crystal("ulx3s-12f", 1), "hdmi", "its PLL cannot make"),
        (with_crystal("tang-nano-9k", 1), "hdmi", "its PLL cannot make"),
    ],
)
def test_what_cannot_be_built_is_neither_offered_nor_chosen(board, display, message):
    assert Target(board, display=displays.DISPLAYS[display]) not in targets(board)
    with pytest.raises(UsageError, match=message):
        choose(board, "handheld", display)
