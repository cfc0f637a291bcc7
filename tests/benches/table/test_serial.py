"""What goes over the serial line, both ways."""

import pytest

from tests.hdl.table.seat import FIRE, HURRY, REPAINT, RIGHT, Terminal
from tests.needs import needs
from yahtzee_sim.table.harness import CLOCK_HZ

pytestmark = needs("compiled")

CLEAR = b"\x1b[2J"


@pytest.fixture
def seat(sit):
    """At the first die of the first turn."""
    seat = sit()
    seat.type(FIRE * 5 + HURRY)
    return seat


def test_only_what_changed_is_sent(seat):
    assert seat.wait(CLOCK_HZ / 2) == b""
    assert seat.type(RIGHT) == b"\x1b[24;03H\x1b[30;30;43mKEEP"
    assert seat.type(RIGHT) == b""


@pytest.mark.parametrize("size", [(40, 24), (80, 50)])
def test_ctrl_l_gives_a_new_terminal_the_whole_screen(seat, size):
    late = Terminal(*size)
    late.feed(b"\x1b[7;35m" + b"junk" * 999)
    late.feed(seat.type(REPAINT))
    assert late.cells == seat.cells
    assert not any("junk" in row for row in late.screen.display)


def test_the_first_key_repaints_and_counts(sit):
    seat = sit()
    assert CLEAR in seat.type(FIRE)
    assert seat.shows(">NO<")


@pytest.mark.slow
def test_a_key_after_a_long_silence_repaints_and_counts(seat):
    seat.wait(3 * CLOCK_HZ)
    assert CLEAR not in seat.type(HURRY)
    seat.wait(20.2 * CLOCK_HZ)
    late = Terminal()
    late.feed(seat.type(RIGHT))
    assert late.marks[0] == ">KEEP"
    assert late.cells == seat.cells


@pytest.mark.parametrize("arrow", ["\x1b[C", "\x1bOC", "\x1b[1;5C", "\x1b\x1b[C", "\x1b[\x1bOC"])
def test_each_form_of_an_arrow(seat, arrow):
    seat.type(arrow)
    assert seat.marks[0] == ">KEEP"


@pytest.mark.parametrize("enter", ["\r", "\n", "\r\n", "\r\0", "\x1bOM", " "])
def test_each_form_of_enter_is_one_press(seat, enter):
    seat.type(enter * 2)
    assert seat.marks.index(">ROLL") == 2


def test_a_lone_escape_swallows_no_later_key(sit):
    seat = sit()
    seat.type(FIRE * 3 + "\x1b")
    seat.wait(CLOCK_HZ)
    seat.type("OAx")
    assert seat.shows("OAx_____")


def test_keys_typed_during_a_repaint_are_kept(sit):
    seat = sit()
    seat.go_to_set_up()
    seat.table.send(REPAINT.encode())
    assert CLEAR in seat.wait(15_000)
    seat.table.send(b"3\rabcdefgh\rijklmnop\rqrstuvwx\r7\r")
    seat.wait(2_000)
    assert not seat.shows("ROUND")
    seat.type("")
    assert seat.text(0) == " ROUND 1/7   abcdefgh ijklmnop qrstuvwx "
