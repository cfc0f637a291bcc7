"""The table game on a monitor."""

import numpy as np
import pytest

from tests.hdl.io.dvi_sink import watch_dvi
from tests.hdl.io.monitor import watch_vga
from tests.hdl.io.pictures import drawn
from tests.hdl.table.seat import FIRE, LEFT
from tests.hdl.table.television import PASS, Television
from tests.needs import needs
from yahtzee_hdl.table.looks import LOOKS

pytestmark = [needs("compiled"), pytest.mark.slow]

NAMES = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "white"]


def on_a_terminal(character, style):
    ink, paper = LOOKS.palette[style]
    return LOOKS.ascii(character), "bright" * ink.bright + NAMES[ink.ansi], NAMES[paper.ansi]


@pytest.fixture
def television():
    return Television()


def test_both_monitors_show_what_the_terminal_does(television):
    design = television.table.design
    for name in television.tour():
        cells = television.painted()
        assert [[cell[:3] for cell in row] for row in television.cells] == [
            [on_a_terminal(*cell) for cell in row] for row in cells
        ], name
        assert np.array_equal(watch_vga(design), drawn(cells, LOOKS)), name
        if name == "marking":
            assert np.array_equal(watch_dvi(design), 85 * drawn(cells, LOOKS))
    assert television.shows("GRAND TOTAL")


def test_the_picture_does_not_wait_for_the_serial_line(television):
    television.type(FIRE + LEFT)
    television.table.send(FIRE.encode())
    television.feed(television.table.run(PASS))
    assert "back   Fire go on" in "".join(c for c, _ in television.painted()[-1])
    assert television.table.run(PASS), "the terminal is still at it"
