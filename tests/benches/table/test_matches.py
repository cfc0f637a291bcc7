"""Whole matches, through the UART's pins and into a terminal emulator."""

from itertools import dropwhile
from random import Random

import pytest

from tests.hdl.table.referee import ORDER, Referee, random_round, stand
from tests.hdl.table.seat import DOWN, FIRE, HURRY, LEFT, REPAINT, RIGHT, UP
from tests.needs import needs, slow
from yahtzee_parts.model import scoring
from yahtzee_sim.table.harness import CLOCK_HZ

pytestmark = needs("compiled")

KEEP = RIGHT + FIRE


def play(seat, rules, names, rounds, **options):
    seat.go_to_set_up()
    return Referee(seat, rules, names, rounds, **options).play()


def random_match(rules, players, rounds, seed):
    rng = Random(seed)
    return [[random_round(rules, rng) for _ in range(players)] for _ in range(rounds)]


def best_round(rules):
    turns = [stand([6] * 5, "yahtzee")]
    turns += (stand([face] * 5, name) for face, name in enumerate(scoring.UPPER, 1))
    runs = {"small-straight": (1, 2, 3, 4, 4), "large-straight": (2, 3, 4, 5, 6)}
    for name in (*scoring.SETS, *scoring.STRAIGHTS):
        turns.append(stand(runs.get(name, [6] * 5) if rules == "classic" else [6] * 5, name))
    return turns


def plain_round(dice):
    return [stand(dice, category) for category in ORDER]


@pytest.mark.parametrize(
    ("rules", "names"),
    [("classic", ["Ann"]), slow("official", ["Mary Ann", ""]), slow("handheld", ["", "{x}~"])],
)
def test_a_match_step_by_step(sit, rules, names):
    play(sit(rules), rules, names, random_match(rules, len(names), 1, seed=1))


@pytest.mark.slow
def test_three_players_with_the_longest_and_the_empty_name(sit):
    names = ["WWWWWWWW", "", "Alexander the Great"]
    play(sit(), "classic", names, random_match("classic", 3, 2, seed=2), brisk=True)


@pytest.mark.slow
@pytest.mark.parametrize("rules", scoring.RULE_SETS)
def test_three_players_for_nine_rounds(sit, rules):
    play(sit(rules), rules, ["A", "B", "C"], random_match(rules, 3, 9, seed=3), brisk=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "rounds", "total"),
    [("official", 9, 14175), ("handheld", 1, 1575), ("classic", 1, 375)],
)
def test_the_highest_totals(sit, rules, rounds, total):
    assert play(sit(rules), rules, [""], [[best_round(rules)]] * rounds, brisk=True) == [total]


@pytest.mark.slow
def test_a_tie_and_then_another_match(sit):
    seat = sit()
    high, low = plain_round((6, 6, 6, 5, 5)), plain_round((1, 1, 2, 2, 4))
    first, second, third = play(
        seat, "classic", ["Ann", "Bo", "Cy"], [[high, low, high]], brisk=True
    )
    assert first == third > second

    seat.type(FIRE)
    assert all(map(seat.shows, ["How many players", "Ann", "Bo", "Cy"]))
    # Nothing is left of the first match, even in the column that is now empty.
    Referee(seat, "classic", ["D", "Eve"], [[low, high]], brisk=True).play()
    assert seat.shows("THE WINNER IS Eve")


@pytest.mark.slow
def test_the_game_still_plays_after_random_bytes(sit):
    seat = sit("official")
    rng = Random(4)
    answer = seat.type(rng.randbytes(3000))
    seat.wait(CLOCK_HZ)
    assert all(byte == 0x1B or 0x20 <= byte < 0x7F for byte in answer)
    before = seat.cells
    seat.type(REPAINT)
    assert seat.cells == before

    for _ in range(9 * 3 * 13):  # finish whatever match the noise has begun
        if seat.shows("How many players"):
            break
        unmarked = len(list(dropwhile(lambda mark: mark[0] != ">", seat.marks)))
        seat.type(DOWN * seat.shows("Not here") + KEEP * unmarked + FIRE + HURRY)
    Referee(seat, "official", ["Ann"], random_match("official", 1, 1, seed=5), brisk=True).play()


def start(seat, dice):
    seat.load(dice)
    seat.type(FIRE * 5 + HURRY)
    assert seat.dice == dice


def test_a_keep_can_be_mended(sit):
    seat = sit()
    start(seat, (1, 2, 3, 4, 5))
    seat.type(KEEP + KEEP + KEEP)
    assert seat.marks == ["KEEP", "KEEP", "KEEP", ">ROLL", "ROLL"]
    seat.type(UP + UP)
    assert seat.marks == ["KEEP", ">KEEP", "KEEP", "ROLL", "ROLL"]
    seat.load([6] * 5)
    seat.type(LEFT + FIRE * 4)
    assert seat.dice == (1, 6, 3, 6, 6)


@pytest.mark.parametrize(("keys", "opening"), [("24", UP), (f"R{HURRY}R{HURRY}{DOWN}", LEFT)])
def test_the_rules_can_be_read_and_the_match_goes_on(sit, keys, opening):
    seat = sit()
    start(seat, (1, 2, 3, 4, 5))
    seat.type(keys)
    before = seat.cells, seat.table.log
    assert seat.shows("^ rules" if opening == UP else "< rules")
    for key, heading in [(opening, "SCORING"), (LEFT, "THE CONTROLS"), (RIGHT * 2, "THE OBJECT")]:
        seat.type(key)
        assert heading in seat.text(0)

    seat.table.replay(seat.table.log)
    seat.type("")
    assert "THE OBJECT" in seat.text(0)
    seat.type(FIRE)
    assert (seat.cells, seat.table.log) == before


def test_without_a_keyboard_none_of_its_keys_is_named(sit):
    seat = sit()
    start(seat, (1, 2, 3, 4, 5))
    for absent in (1, 0):
        seat.table.design.set("no_keyboard", absent)
        seat.wait(10)
        seat.type("")
        assert [seat.shows(key) for key in (" H ", "1-5", "R   roll")] == [not absent] * 3
        assert seat.shows("hint  Fire next")


@pytest.mark.slow
def test_a_forced_joker_cannot_go_elsewhere(sit):
    seat = sit("official")
    start(seat, (4,) * 5)
    seat.type(KEEP * 5 + UP + UP + FIRE + HURRY + KEEP * 5)
    assert dict(seat.card)["FOURS"][0] == ">20?"

    seat.type(DOWN)
    assert dict(seat.card)["FIVES"][0] == ">."
    assert seat.shows("Not here")
    assert seat.type(FIRE) == b""

    seat.type(UP + FIRE + HURRY)
    assert dict(seat.card)["GRAND TOTAL"][0] == "170"


@pytest.mark.slow
def test_an_automatic_entry_needs_no_key(sit):
    seat = sit("handheld")
    seat.load([3] * 5)
    seat.type(FIRE * 5, until="YAHTZEE! 50")
    shown = seat.table.design.cycle
    seat.load((1, 2, 3, 4, 6))
    seat.type("")
    assert 2 < (seat.table.design.cycle - shown) / CLOCK_HZ < 3
    assert (seat.dice, dict(seat.card)["YAHTZEE"][0]) == ((1, 2, 3, 4, 6), "50")


def test_the_dice_tumble_and_the_seed_picks_them(sit):
    def first_roll(seed):
        seat = sit(seed=seed)
        seat.type(FIRE * 5)
        return seat

    seat = first_roll(1)
    assert seat.dice == first_roll(1).dice != first_roll(2).dice

    seat.table.send(FIRE.encode() * 5)
    pictures = set()
    for _ in range(6):
        seat.wait(CLOCK_HZ / 10)
        pictures.add(tuple(seat.text(row, 0, 31) for row in (20, 21, 22)))
    assert len(pictures) >= 3


def test_a_turn_in_a_few_keys_with_a_change_of_mind(sit):
    seat = sit()
    start(seat, (2, 3, 4, 5, 5))
    seat.type("12345r" + DOWN)
    assert dict(seat.card)["TWOS"][0] == ">2?"
    seat.type(LEFT + "5")
    assert seat.marks == [">KEEP", "KEEP", "KEEP", "KEEP", "ROLL"]
    assert dict(seat.card)["TWOS"][0] == "."
    seat.load([6] * 5)
    seat.type("R" + HURRY + "5R" + UP * 3 + FIRE + HURRY)
    assert dict(seat.card)["LG STRAIGHT"][0] == "40"
