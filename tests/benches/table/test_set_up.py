"""The title, the instructions and the set-up."""

import pytest

from tests.hdl.table.seat import BACK, DOWN, FIRE, HURRY, LEFT, RIGHT, UP
from tests.needs import needs
from yahtzee_hdl.io.keyboard import Key

pytestmark = needs("compiled")


def test_the_instructions_are_offered_and_can_be_leafed_through(sit):
    seat = sit()
    assert seat.shows("PRESS FIRE")
    for keys, text in [
        (FIRE, ">NO<"),
        (LEFT, ">YES<"),
        (FIRE, "THE OBJECT"),
        (FIRE, "A TURN"),
        (LEFT, "THE OBJECT"),
        (RIGHT + FIRE, "THE CONTROLS"),
        (FIRE, "Five alike count as a full house"),
        (FIRE, "How many players"),
    ]:
        seat.type(keys)
        assert seat.shows(text)


def test_the_numbers_stay_in_range(sit):
    seat = sit()
    seat.go_to_set_up()
    for keys, players in [("", 1), (UP, 2), (RIGHT, 3), (UP, 1), (DOWN, 3), ("2", 2), ("04aB", 2)]:
        seat.type(keys)
        assert seat.text(3).split() == ["PLAYERS", str(players)]
    seat.type(FIRE * 3)
    for keys, rounds in [("", 1), (LEFT, 9), (UP * 3, 3), ("7", 7), ("0:/", 7)]:
        seat.type(keys)
        assert seat.text(13).split() == ["ROUNDS", str(rounds)]


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (UP + RIGHT + UP * 12 + RIGHT + DOWN, "AL9"),
        (LEFT + UP + RIGHT * 9 + UP * 2, "A      B"),
        (UP + DOWN, "PLAYER 1"),
        ("Bob" + LEFT * 3 + "R", "Rob"),
        ("Boo\x7fb", "Bob"),
        ("Boob" + LEFT + "\x7f", "Bob"),
        ("x\x08\x08\x08", "PLAYER 1"),
        ("123456789" + "\x7f" + "!", "1234567!"),
        ("12345678" + LEFT + UP, "12345679"),
        ("a\x00\x01\x02\x03\x07\x1f\u00e9\u20acb", "ab"),
        ("a\x1b[2~\x1b[31m\x1bOP\x1b[[Ab", "ab"),
    ],
)
def test_names(sit, keys, name):
    seat = sit()
    seat.type(FIRE * 3 + keys + FIRE * 2 + HURRY)
    assert seat.text(20, 31, 39) == name.ljust(8)


@pytest.mark.parametrize("keyboard", [True, False])
def test_there_is_a_way_back(sit, keyboard):
    seat = sit()

    def back():
        assert seat.shows("Back: hold the stick <, or Shift-Tab")
        if keyboard:
            seat.type(BACK)
        else:
            seat.hold(Key.LEFT, 1.4)
            seat.type("")
        assert seat.shows("How many players")

    seat.type(FIRE * 3)
    back()
    seat.type(f"2{FIRE}Anm{FIRE}Bo{FIRE}")
    back()
    seat.type(f"{FIRE}Ann{FIRE * 3}{HURRY}")
    assert seat.text(0).split() == ["ROUND", "1/1", "Ann", "Bo"]


def test_the_prompts_lead_to_an_expert(sit):
    seat = sit()
    for keys, text, prompt in [
        (FIRE * 2, "The computer counts as a player", "^v change   Fire go on"),
        (UP + FIRE + "Al", "Space is a space", "Fire to go on, or Enter"),
        (FIRE, "< at its start: NOVICE or EXPERT", "^v change   Fire go on"),
        (LEFT, "NOVICE 2", "< EXPERT   Fire go on"),
        (LEFT, "EXPERT 2", "< a person   Fire go on"),
    ]:
        seat.type(keys)
        assert seat.shows(text) and seat.text(23).strip() == prompt


def test_space_is_fire_except_in_the_middle_of_typing(sit):
    seat = sit()
    seat.type("  3 " + " " + UP + " " + "A B" + FIRE + " " + HURRY)
    assert seat.columns(0) == ["PLAYER 1", "A", "A B"]
