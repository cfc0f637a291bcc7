from dataclasses import replace

import pytest
from amaranth.build import Clock, Pins, Resource

from tests.fpga.support import BOARD_FILES, target
from yahtzee_fpga import displays
from yahtzee_fpga.board import Pin
from yahtzee_fpga.boards import BOARDS, find_board
from yahtzee_fpga.games import GAMES
from yahtzee_fpga.plumbing.errors import UsageError
from yahtzee_fpga.target import Target, choose, targets

ICEBREAKER, NO_UART = BOARDS["icebreaker"], find_board(str(BOARD_FILES / "no_uart.py"))
GPIO = [Pin(f"gpio_0:{n}", f"pin {n}") for n in range(1, 25)]


def with_crystal(name, mhz):
    platform = BOARDS[name].platform
    crystal = Resource("crystal", 0, Pins("1", dir="i"), Clock(mhz * 1e6))
    changes = {"default_clk": "crystal", "resources": [*platform.resources, crystal]}
    return replace(BOARDS[name], platform=type("Changed", (platform,), changes))


@pytest.mark.parametrize(
    ("board", "display", "mhz"),
    [
        (ICEBREAKER, "serial", {"game": 12}),
        (ICEBREAKER, "vga", {"game": 25.125, "board": 12}),
        (BOARDS["ulx3s-12f"], "vga", {"game": 25}),
        (BOARDS["ulx3s-12f"], "hdmi", {"game": 25, "bit": 125, "board": 25}),
        (BOARDS["tang-nano-9k"], "hdmi", {"game": 25.2, "bit": 126, "board": 27}),
        (with_crystal("icestick", 100), "serial", {"game": 25, "board": 100}),
        (with_crystal("icebreaker", 100), "serial", {"game": 12.5, "board": 100}),
        (with_crystal("icebreaker", 100), "vga", {"game": 25, "board": 100}),
        (with_crystal("ulx3s-12f", 48), "hdmi", {"game": 25.2, "bit": 126, "board": 48}),
        (replace(ICEBREAKER, oscillator_hz=48e6), "serial", {"game": 12, "board": 48}),
        (replace(ICEBREAKER, pll_hz=18e6), "serial", {"game": 18, "board": 12}),
        (replace(BOARDS["ulx3s-12f"], pll_hz=40e6), "serial", {"game": 40, "board": 25}),
        (replace(BOARDS["tang-nano-9k"], pll_hz=54e6), "serial", {"game": 54, "board": 27}),
    ],
)
def test_the_clocks(board, display, mhz):
    clocks = choose(board, "handheld", display).clocks
    assert {name: hz / 1e6 for name, hz in clocks.items()} == pytest.approx(mhz, rel=1e-3)


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (("handheld", "serial"), {"rules": "handheld", "self_test": True, "coach": False}),
        (("handheld", "glass", "official", True), {"rules": "official", "coach": True}),
        (("table", "serial"), {"rules": "classic", "clock_hz": 25e6}),
        (("table", "vga", "handheld", True), {"rules": "handheld", "coach": True}),
    ],
)
def test_the_choices_reach_the_gateware(words, options):
    chosen = target("ulx3s-12f", *words)
    game = replace(GAMES[words[0]], top=dict)
    display = replace(chosen.display, games={game: lambda _: {}})
    assert replace(chosen, game=game, display=display).gateware().items() >= options.items()


def test_without_a_uart_only_what_buttons_can_play_is_offered():
    assert targets(NO_UART) == []
    wired = replace(NO_UART, buttons=GPIO[:11], oled=GPIO[11:13], vga=GPIO[13:21])
    assert [each.display.name for each in targets(wired)] == ["ssd1306", "sh1106", "vga"]
    assert "RX" not in [wire.name for wire in choose(wired, display="vga").wires]


def test_two_pins_of_a_connector_make_a_uart_which_is_enough_for_both_games():
    handheld, table = targets(replace(NO_UART, uart=GPIO[:2]))
    assert handheld.wires == table.wires
    assert [(wire.pin.site, wire.pin.pull, wire.goes_to) for wire in table.wires] == [
        ("A2", "up", "TX of a 3.3 V USB serial adapter"),
        ("A1", "none", "RX of a 3.3 V USB serial adapter"),
    ]


@pytest.mark.parametrize(
    ("board", "display", "message"),
    [
        (NO_UART, "serial", "has no pins for serial: a board file names them as uart"),
        (replace(NO_UART, oled=GPIO[:2]), "sh1106", "no pins for the buttons, which sh1106 needs"),
        (replace(NO_UART, uart=[GPIO[0], Pin("j_9:1", "x")]), "serial", "j_9:1 is no pin"),
        (replace(ICEBREAKER, leds=ICEBREAKER.buttons), "serial", "given to both ROLL and HELD 1"),
        (replace(ICEBREAKER, tied_high=ICEBREAKER.leds), "serial", "both HELD 1 and HIGH"),
        (replace(ICEBREAKER, leds=[Pin("35", "x")]), "serial", "both the clock and HELD 1"),
        (replace(ICEBREAKER, leds=[Pin("26", "x", pull="down")]), "serial", "an iCE40 has none"),
        (replace(ICEBREAKER, hdmi=ICEBREAKER.vga), "hdmi", "its FPGA cannot send HDMI"),
        (replace(BOARDS["icestick"], vga=ICEBREAKER.vga), "vga", "has no room for vga"),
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
