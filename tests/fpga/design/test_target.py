from dataclasses import replace

import pytest
from amaranth import Elaboratable, Fragment

from tests.fpga.support import GPIO, ICEBREAKER, NO_UART, target, with_crystal
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.design import gateware
from yahtzee_fpga.design.offers import choose, targets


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
def test_the_choices_reach_the_gateware(words, options, monkeypatch):
    monkeypatch.setattr(gateware, words[0].title(), dict)  # in place of Handheld or Table
    given = target("ulx3s-12f", *words).gateware()
    coach = given["coach"]
    for part in given.values():  # or Amaranth warns that it is unused
        if isinstance(part, Elaboratable):
            Fragment.get(part, None)
    assert (given | {"rules": str(given["rules"]), "coach": bool(coach)}).items() >= options.items()


def test_two_pins_of_a_connector_make_a_uart_which_is_enough_for_both_games():
    handheld, table = targets(replace(NO_UART, uart=GPIO[:2]))
    assert handheld.wires == table.wires
    assert [(wire.pin.site, wire.pin.pull, wire.goes_to) for wire in table.wires] == [
        ("A2", "up", "TX of a 3.3 V USB serial adapter"),
        ("A1", "none", "RX of a 3.3 V USB serial adapter"),
    ]


def test_a_serial_link_on_an_internal_oscillator_gets_a_warning():
    def warns(board, display="serial"):
        return any("internal oscillator" in note for note in choose(board, display=display).notes)

    on_oscillator = replace(BOARDS["icebreaker"], oscillator_hz=12e6)
    assert warns(on_oscillator)
    assert not warns(on_oscillator, "ssd1306") and not warns(BOARDS["icebreaker"])
