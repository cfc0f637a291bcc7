# amaranth: UnusedElaboratable=no
"""The VGA pins, as a monitor sees them."""

import numpy as np
import pytest

from tests.hdl.table.television import Television
from yahtzee_hdl.io import font
from yahtzee_hdl.io.characters import LEFT_EDGE, PIP, RIGHT_EDGE
from yahtzee_hdl.table.top import Table

INKS = {
    "black": (0, 0, 0),
    "brightwhite": (3, 3, 3),
    "brightbrown": (3, 3, 1),
    "brightgreen": (1, 3, 1),
}
PAPERS = {
    "black": (0, 0, 0),
    "red": (2, 0, 0),
    "brown": (3, 3, 0),
    "blue": (0, 0, 2),
    "cyan": (1, 2, 3),
    "white": (3, 3, 3),
}


def drawn(cells):
    """What a monitor should show, given what a terminal does."""
    picture = np.zeros((480, 640, 3), np.uint8)
    for row, line in enumerate(cells):
        for column, cell in enumerate(line):
            character = cell.data
            if cell.bg == "white":  # a die, which a terminal draws in ASCII
                edges = {LEFT_EDGE: line[column - 1], RIGHT_EDGE: line[column + 1]}
                inside = PIP if character == "o" else character
                character = next((e for e, beside in edges.items() if beside.bg != "white"), inside)
            dots = np.array([[dot == "#" for dot in text] for text in font.GLYPHS[character]])
            dots = dots.repeat(2, axis=0).repeat([1, 3, 2, 3, 2, 3, 2], axis=1)
            picture[20 * row : 20 * row + 20, 16 * column : 16 * column + 16] = np.where(
                dots[..., None], INKS[cell.fg], PAPERS[cell.bg]
            )
    return picture


def test_the_monitor_shows_what_the_terminal_does(full):
    television, seen = Television(), []
    for name in television.tour():
        if full or name in ("title", "marking", "card"):
            assert np.array_equal(television.picture(), drawn(television.cells)), name
            seen.append(name)
        if name == "card" and not full:
            break
    assert "card" in seen and television.shows("GRAND TOTAL")


def test_no_two_characters_look_alike():
    assert len({tuple(rows) for rows in font.GLYPHS.values()}) == 95 + 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"clock_hz": 12e6, "video": True}, "video needs a clock"),
        ({"clock_hz": 1024}, "at least 32768 Hz"),
        ({"clock_hz": 32768}, "cannot make 115200 baud"),
    ],
)
def test_a_clock_that_will_not_do_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        Table(**options)
