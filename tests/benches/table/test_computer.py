"""Hints and the computer's seats, with the real coach."""

from itertools import groupby

import pytest

from tests.hdl.table.seat import COLUMNS, DOWN, FIRE, HURRY, LEFT, RIGHT
from tests.needs import needs
from yahtzee_sim.table.harness import CLOCK_HZ

pytestmark = needs("compiled")

PERSON, NOVICE, EXPERT = FIRE, LEFT + FIRE, LEFT + LEFT + FIRE


def set_up(*seats, rounds=1):
    return f"{FIRE}{FIRE}{len(seats)}{FIRE}{''.join(seats)}{rounds}{FIRE}"


def entries(seat, player):
    sums = ("TOTAL", "BONUS", "100S")
    return {
        label: int(cells[player])
        for label, cells in seat.card
        if cells[player].isdigit() and not label.endswith(sums)
    }


def test_a_hint_with_the_joystick_alone(sit):
    seat = sit()
    seat.load((6, 2, 6, 6, 1))
    seat.type(set_up(PERSON) + HURRY + DOWN)
    assert seat.marks == ["KEEP", "ROLL", "KEEP", "KEEP", ">ROLL"]
    assert seat.shows("That is the hint")

    seat.load([6] * 5)
    seat.type(FIRE + HURRY + (RIGHT + FIRE) * 5 + RIGHT)
    assert dict(seat.card)["YAHTZEE"][0] == ">50?"
    seat.type(FIRE + HURRY)
    assert entries(seat, 0) == {"YAHTZEE": 50}


def test_the_novice_takes_the_points_and_the_expert_looks_ahead(sit):
    seat = sit()
    seat.load((6, 6, 6, 6, 1))
    seat.type(set_up(NOVICE, EXPERT, PERSON) + HURRY * 3)
    assert seat.columns(0) == ["NOVICE 1", "EXPERT 2", "PLAYER 3"]
    assert [*entries(seat, 0).values()] == [25]
    assert entries(seat, 1) == {"SIXES": 24}
    assert seat.marks[0] == ">ROLL"

    def lit():
        return [(y, x) for y in range(1, 19) for x in COLUMNS if seat.cells[y][x].bg == "cyan"]

    assert lit() == [(6, COLUMNS[1])], "the computer's last entry"
    seat.type("12345R")
    assert lit() == [(6, COLUMNS[1])]


def test_a_person_can_follow_the_computers_turn(sit):
    seat = sit()
    seat.load((6, 2, 6, 6, 1))
    seat.table.send(set_up(EXPERT, PERSON).encode())
    seen = []
    while not seat.shows("Fire next"):
        assert len(seen) < 100, "its turn takes over ten seconds"
        seat.wait(CLOCK_HZ / 10)
        cursor = [label for label, cells in seat.card if ">" in cells[0]]
        seen.append((seat.text(21, 31).strip(), *(cursor or seat.marks[:5:4])))
    drawn = (state for state in seen if state[0])
    stood = [state for state, tenths in groupby(drawn) if len([*tenths]) >= 7]
    assert stood == [
        ("ROLL 1/3", ">ROLL", "ROLL"),
        ("ROLL 1/3", "KEEP", ">ROLL"),
        ("ROLL 2/3", ">KEEP", "ROLL"),
        ("ROLL 2/3", "KEEP", ">ROLL"),
        ("ROLL 3/3", "ACES"),
        ("ROLL 3/3", "SIXES"),
    ]


@pytest.mark.slow
def test_a_match_of_computers_plays_itself(sit):
    seat = sit("handheld", seed=1)
    seat.table.send((set_up(EXPERT, rounds=2) + HURRY * 13).encode())
    seat.type("", until="END OF ROUND 1")
    seat.type("", until="ROUND 2/2")  # with no key
    seat.type(HURRY * 12)
    assert seat.shows("THE WINNER IS EXPERT 1")
    assert len(entries(seat, 0)) == 13
    assert int(seat.columns(21)[0]) > 300
