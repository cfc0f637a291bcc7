"""A person's press too many costs nothing, and a quick player loses none."""

import pytest

from tests.hdl.table.seat import DOWN, FIRE, HURRY, LEFT, RIGHT, UP
from tests.needs import needs
from tests.sim.table.play import EXPERT, KEEP_ALL, set_up
from yahtzee_hdl.io.keyboard import PREAMBLE, Key
from yahtzee_sim.table.harness import CLOCK_HZ
from yahtzee_sim.table.keys import ESCAPE_KEY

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
    [FIRE * 6, [Key.ENTER] * 15, "R" + FIRE, KEEP_ALL + " "],
    ids=["six", "joystick", "roll", "keep"],
)
def test_a_fire_too_many_enters_nothing_and_the_next_does(seat, keys):
    tap(seat, keys)
    assert aces(seat) == ">0?"
    tap(seat, FIRE)
    assert aces(seat) == "0"


def test_a_hint_is_not_played_before_it_is_seen(seat):
    tap(seat, "H" + FIRE * 2)
    assert seat.shows("That is the hint")


def test_keeping_a_sixth_die_enters_nothing(seat):
    tap(seat, [Key.RIGHT, Key.ENTER] * 6)
    assert seat.shows("ROLL 2/3") and not seat.shows("ROLL 1/3")


def test_a_dropped_press_is_shown_and_a_second_try_counts(seat):
    seat.type(KEEP_ALL[:-1])
    for key, seconds in [("R", 0.05), (FIRE, 0.25)]:
        seat.table.send(key.encode())
        seat.wait(seconds * CLOCK_HZ)
    assert seat.shows("TOO SOON")
    seat.wait(0.1 * CLOCK_HZ)
    tap(seat, FIRE)
    assert aces(seat) == "0" and not seat.shows("TOO SOON")


JOYSTICK = {FIRE: Key.ENTER, UP: Key.UP, DOWN: Key.DOWN, LEFT: Key.LEFT, RIGHT: Key.RIGHT}
#: The keys for each screen of a turn: by hand, with the rules and hints, and at once.
TURNS = [
    [[RIGHT, *[FIRE] * 5], [FIRE] * 5, [DOWN, FIRE]],
    [[UP], [FIRE], [FIRE] * 5, [FIRE] * 5, [RIGHT], [FIRE]],
    [[RIGHT, FIRE] * 5, [FIRE]],
]


@pytest.mark.slow
@pytest.mark.parametrize("on_the_joystick", [False, True])
@pytest.mark.parametrize("seats", [("",), ("", EXPERT)], ids=["alone", "against the computer"])
def test_a_quick_player_loses_no_press_in_a_whole_round(sit, seats, on_the_joystick):
    """They answer each screen in 0.35 s, with 0.15 s between keys. A program is the referee."""
    quick, patient = sit(), sit()
    for each in (quick, patient):
        each.load((6, 6, 6, 2, 6))
        each.type(set_up(*seats))

    def press(key):
        if on_the_joystick:
            quick.hold(JOYSTICK[key], 0.05, gap=0.1)
        else:
            quick.table.send(key.encode())
            quick.wait(0.15 * CLOCK_HZ)

    for turn in range(13):
        for keys in TURNS[turn % len(TURNS)]:
            for key in keys:
                press(key)
                patient.type(key)
            answered = 0.15
            if quick.table.design.get("in_match") and not quick.table.design.get("waiting"):
                while not quick.table.design.get("waiting"):
                    quick.wait(256)
                answered = 0
            quick.wait((0.35 - answered) * CLOCK_HZ)
            assert not quick.shows("TOO SOON")
    quick.type("")
    assert quick.shows("another match") and quick.rows == patient.rows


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


def test_two_fires_after_the_last_name_leave_the_rounds_to_be_seen(sit):
    seat = sit()
    seat.type(FIRE * 3 + "Ann")
    tap(seat, FIRE * 2, apart=0.12)
    assert seat.shows("How many rounds")


def test_tab_goes_on_only_from_a_name_and_esc_only_from_the_rules(sit):
    seat = sit()
    seat.type(f"{FIRE * 2}2\t{FIRE}Ann{ESCAPE_KEY}\tBob\t\t{ESCAPE_KEY}")
    assert seat.shows("How many rounds") and seat.shows("Ann ") and seat.shows("Bob ")
    seat.type(FIRE)
    match, log = seat.rows, seat.table.log
    seat.type(f"\t{ESCAPE_KEY}{UP}\t")
    assert seat.shows("SCORING")
    seat.table.send(b"\x1b")  # as a plain terminal program sends it
    seat.wait(CLOCK_HZ)
    seat.type("")
    assert seat.rows == match and seat.table.log == log


def test_a_new_match_offers_the_last_names_and_a_power_up_does_not(sit):
    seat = sit()
    seat.type(set_up("Ann", "Bob"))
    for start, offered in [(seat.table.new_match, True), (seat.table.power_up, False)]:
        start()
        seat.type(FIRE * 2 + "2")
        assert seat.shows("Ann") == seat.shows("Bob") == offered


@pytest.mark.parametrize(("rounds", "text"), [(1, "THE WINNER IS"), (2, "END OF ROUND 1")])
def test_the_standings_stay_until_they_are_dismissed(sit, rounds, text):
    seat = sit()
    seat.type(set_up("", rounds=rounds) + (KEEP_ALL + FIRE) * 12 + KEEP_ALL)
    tap(seat, FIRE * 5)
    assert seat.shows(text)
    tap(seat, FIRE)
    assert not seat.shows(text)


def test_fires_hurry_the_computer_and_no_more(sit):
    seat = sit()
    seat.type(set_up(EXPERT, "")[:-1])
    start = seat.table.design.cycle
    tap(seat, FIRE * 12)
    assert seat.table.design.cycle - start < 4 * CLOCK_HZ
    assert seat.text(20, 31).strip() == "PLAYER 2" and seat.shows("ROLL 1/3")
    assert seat.marks[:5] == [">ROLL", *["ROLL"] * 4]
    tap(seat, "123R", apart=0.15)
    assert seat.shows("ROLL 2/3") and seat.marks[:3] == [">KEEP", "KEEP", "KEEP"]
