"""A person's press too many costs nothing."""

import pytest

from tests.hdl.table.seat import DOWN, FIRE, HURRY, LEFT
from tests.needs import needs
from tests.sim.table.play import EXPERT, KEEP_ALL, set_up
from yahtzee_hdl.io.keyboard import PREAMBLE, Key
from yahtzee_sim.table.harness import CLOCK_HZ

pytestmark = needs("compiled")


def tap(seat, keys, apart=0.2):
    """Each key by itself, as a person would press it; a `Key` is on the joystick."""
    for key in keys:
        if isinstance(key, Key):
            seat.hold(key, apart / 2, gap=apart / 2)
        else:
            seat.table.send(key.encode())
            seat.wait(apart * CLOCK_HZ)
    seat.type("")


def aces(seat):
    return dict(seat.card)["ACES"][0]


@pytest.fixture
def seat(sit):
    """At ROLL 2/3, with 6 6 6 2 6 for every roll."""
    seat = sit()
    seat.load((6, 6, 6, 2, 6))
    seat.type(set_up("") + "R")
    return seat


@pytest.mark.parametrize(
    "keys",
    [FIRE * 6, [Key.ENTER] * 15, "R" + FIRE, "H" + FIRE * 2, KEEP_ALL + " "],
    ids=["six", "joystick", "roll", "hint", "keep"],
)
def test_a_fire_too_many_enters_nothing_and_the_next_does(seat, keys):
    tap(seat, keys)
    assert aces(seat) == ">0?"
    tap(seat, FIRE)
    assert aces(seat) == "0"


def test_keeping_a_sixth_die_does_nothing(seat):
    tap(seat, [Key.RIGHT, Key.ENTER] * 6)
    assert aces(seat) == ">0?" and seat.shows("ROLL 2/3")


def test_a_move_shows_that_the_card_has_been_seen(seat):
    tap(seat, [*KEEP_ALL, DOWN, FIRE], apart=0.05)
    assert dict(seat.card)["TWOS"][0] == "2"


@pytest.mark.parametrize("sent", [FIRE + HURRY, PREAMBLE.decode() + FIRE])
def test_a_program_need_not_wait(seat, sent):
    tap(seat, ["R", sent])
    assert aces(seat) == "0"


def test_a_fire_too_many_after_the_rules_enters_nothing(seat):
    seat.type("R")
    tap(seat, [LEFT, FIRE, FIRE])
    assert aces(seat) == ">0?"


def test_r_twice_rolls_once(sit):
    seat = sit()
    seat.type(set_up(""))
    tap(seat, "RRRRR")
    assert seat.shows("ROLL 2/3")


def test_down_held_leaves_the_cursor_on_the_hint(sit):
    seat = sit()
    seat.load((2, 3, 4, 5, 6))
    seat.type(set_up(""))
    seat.hold(Key.DOWN, 1.5)
    seat.type("")
    assert dict(seat.card)["LG STRAIGHT"][0] == ">40?"


@pytest.mark.parametrize(("rounds", "text"), [(1, "THE WINNER IS"), (2, "END OF ROUND 1")])
def test_the_standings_stay_until_they_are_dismissed(sit, rounds, text):
    seat = sit()
    seat.type(set_up("", rounds=rounds) + (KEEP_ALL + FIRE) * 12 + KEEP_ALL)
    tap(seat, FIRE * 5)
    assert seat.shows(text)
    tap(seat, FIRE)
    assert not seat.shows(text)


def test_taps_hurry_the_computer_and_no_more(sit):
    seat = sit()
    seat.type(set_up(EXPERT, "")[:-1])
    start = seat.table.design.cycle
    tap(seat, [FIRE, FIRE, "1", FIRE, "2", "R", *[FIRE] * 4])
    assert seat.table.design.cycle - start < 4 * CLOCK_HZ
    assert seat.text(20, 31).strip() == "PLAYER 2" and seat.shows("ROLL 1/3")
    assert seat.marks[:5] == [">ROLL", *["ROLL"] * 4]
