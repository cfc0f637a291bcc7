from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tests.fpga.support import DOCS, TARGETS, target
from yahtzee_fpga.board import Pin
from yahtzee_fpga.boards import BOARDS, find_board
from yahtzee_fpga.build.schematic import draw_wiring
from yahtzee_fpga.design.offers import choose

PICTURES = {
    "wiring.svg": target("icebreaker", "handheld", "ssd1306"),
    "vim-878-wiring.svg": target("ulx3s-12f", "handheld", "vim-878"),
}


def texts(chosen):
    return {node.text for node in ElementTree.fromstring(draw_wiring(chosen)).iter()}


@pytest.mark.parametrize("chosen", TARGETS, ids=lambda each: each.name)
def test_the_picture_has_all_that_the_owner_wires(chosen):
    on_board = ("own_buttons", "own_joystick", "own_sound", "leds", "uart", "hdmi", "pulled_up")
    wired = [wire for wire in chosen.wires if wire.peripheral.field not in on_board]
    ends = {w.net.terminal or w.net.name for w in wired if w.net.name != "SOUND"}
    assert ends | {wire.pin.label for wire in wired} <= texts(chosen)


def test_a_bare_board_needs_nothing_but_an_adapter_is_drawn():
    board = find_board("amaranth_boards.icesugar:ICESugarPlatform")
    assert "Nothing needs wiring." in texts(choose(board))
    adapted = replace(board, uart=[Pin("2", "in"), Pin("3", "out")])
    assert {"in", "TX", "out", "RX", "GND"} <= texts(choose(adapted))


def test_labels_stay_text():
    board = replace(BOARDS["icestick"], title="<b>&", oled=[Pin("1", "</text>"), Pin("2", "x")])
    assert {"<b>&", "</text>"} <= texts(choose(board, display="sh1106"))


@pytest.mark.parametrize("name", PICTURES)
def test_the_pictures_in_the_docs_are_the_builds(name):
    assert (DOCS / "images" / name).read_text() == draw_wiring(PICTURES[name])
