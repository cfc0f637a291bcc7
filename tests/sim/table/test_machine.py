"""The machine, and above all its log: log.cc and replay.cc."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from tests.hdl.table.seat import DOWN, FIRE, LEFT, RIGHT, UP
from tests.needs import needs, slow
from tests.sim.table.play import EXPERT, FIXTURE_LOG, KEEP_ALL, NOVICE, dice, line, rows_of, set_up
from yahtzee_sim.dice import loaded_faces
from yahtzee_sim.table.harness import CLOCK_HZ
from yahtzee_sim.table.machine import LOG_BYTES, TableMachine

pytestmark = needs("compiled")

PAGE = Path(__file__).parents[3] / "docs/reference/saves.md"
START = "fire fire 1 fire fire 1 fire"


def machine(rules="classic", seed=0):
    return TableMachine(rules, seed, terminal=False)


def press(table, keys, faces=None):
    if faces:
        table.load(loaded_faces(faces))
    table.send(keys.encode())
    table.settle()
    return table


def started():
    return press(machine(), set_up(""), (1, 2, 3, 4, 6))


def resumed(log, rules="classic"):
    table = machine(rules, seed=99)
    table.replay(log)
    return press(table, "")


def test_the_model_takes_one_pass_a_clock():
    assert machine().design.build.single_pass


def test_powering_up_again_leads_to_the_title():
    table = started()
    table.power_up()
    assert (press(table, "").characters, table.log) == (press(machine(), "").characters, "")


def test_powering_up_in_the_middle_of_a_byte_garbles_no_other():
    table = TableMachine("classic", 0)
    title = table.run(400)
    for cycles in range(40):
        table.run(cycles)
        table.power_up()
        assert table.run(400) == title != b""


def test_there_is_no_log_before_the_first_roll():
    assert press(machine(), set_up("Ann")[:-1]).log == ""
    assert started().log == f"{START} 12346"


def test_loaded_dice_tumble_through_other_faces():
    table, hands = started(), set()
    table.load(loaded_faces((6,) * 5))
    table.send(b"r")
    for _ in range(64):
        table.run(CLOCK_HZ // 64)
        hands.add(table.design.get("hand"))
    assert len(hands) > 3 and table.log.endswith(" r 66666")


def test_keys_that_act_are_logged():
    table = press(started(), f"{RIGHT} 5R", (6, 6, 6, 6, 1))
    assert table.log == f"{START} 12346 right space 5 R 16666"


def test_keys_that_do_nothing_or_go_round_are_not():
    table = press(started(), f"x{LEFT}{UP}{FIRE}\x7f1{RIGHT}22{FIRE}{UP}2345r")
    log = table.log
    assert log == f"{START} 12346 1 2 3 4 5 r"
    assert press(table, DOWN * 13 * 5 + UP + DOWN).log == log


def test_the_joystick_is_logged_as_the_keys_are():
    table = started()
    for contacts in (0b01000, 0):
        table.design.set("joystick", contacts)
        table.run(CLOCK_HZ // 20)
    assert press(table, "").log == f"{START} 12346 right"


def test_a_key_that_hurries_the_computer_is_not_logged():
    table = machine()
    table.load(loaded_faces((2, 3, 4, 5, 6)))
    table.send(set_up(EXPERT, "").encode())
    table.run(CLOCK_HZ)
    assert table.design.get("timed")
    *words, _ = press(table, FIRE, (1, 1, 1, 2, 2)).log.split()
    assert words[-2:] == ["23456", "enter:large-straight"]


def test_a_second_match_has_a_log_of_its_own_with_the_old_names():
    table = press(machine(), set_up(f"A b{LEFT * 3}{UP}") + (KEEP_ALL + FIRE) * 13)
    assert line(rows_of(table), "THE WINNER IS") == ["B", "b"]
    assert rows_of(resumed(table.log)) == rows_of(table)

    assert press(table, FIRE).log == ""
    press(table, UP + FIRE + FIRE + NOVICE + FIRE + DOWN + FIRE, (5, 5, 5, 1, 2))
    assert table.log == "fire fire 2 fire B right b fire left fire 9 fire 55512"
    assert rows_of(resumed(table.log)) == rows_of(table)


def test_the_logs_advice_is_played_and_not_the_coachs():
    poor = "fire fire 2 fire left left fire fire 1 fire 66666 keep:10000 61234 enter:fives 11223"
    rows = rows_of(resumed(poor + " h keep:00001"))
    assert line(rows, "FIVES") == ["0", "."]
    assert rows[23].split()[:5] == ["ROLL", "ROLL", "ROLL", "ROLL", ">KEEP"]


def test_after_the_log_the_coach_advises_again():
    rows = rows_of(resumed("fire fire 2 fire left left fire fire 1 fire 66665 keep:11110 66666"))
    assert line(rows, "YAHTZEE") == ["50", "."]


@pytest.mark.parametrize("rules", ["classic", slow("handheld")])
def test_whatever_is_typed_its_log_resumes_to_the_same_screen(rules, full):
    keys = [UP, DOWN, LEFT, RIGHT, FIRE, FIRE, FIRE, " ", *"12345rrRx.\x7f"]
    for seed in range(10 if full else 1):
        rng = Random(seed)
        table = press(machine(rules, seed), set_up("Ann", NOVICE if full else "", rounds=2))
        for _ in range(12):
            if rng.random() < 0.3:
                table.load(loaded_faces([rng.randint(1, 6)] * 5))
            table.send("".join(rng.choices(keys, k=15) + rng.choices(["", "h"], [4, 1])).encode())
            table.run(rng.randrange(5000))
        log = press(table, "").log
        again = resumed(log, rules)
        assert (again.log, again.characters) == (log, table.characters)


def test_the_fixture_of_version_1_opens_whole():
    rows = rows_of(resumed(FIXTURE_LOG))
    assert line(rows, "ROUND") == ["2/2", "Mary", "Ann", "NOVICE", "2", "EXPERT", "3"]
    assert line(rows, "GRAND TOTAL") == ["33", "85", "124"]
    assert (dice(rows), "ROLL 2/3" in rows[21]) == ((6, 1, 5, 2, 1), True)
    assert rows[23].split()[:5] == ["KEEP", "KEEP", ">ROLL", "ROLL", "ROLL"]

    first_round = FIXTURE_LOG.partition(" fire 55122")[0]
    assert line(rows_of(resumed(first_round)), "ALL ROUNDS") == ["124", "204", "268"]


def test_the_example_in_the_docs_opens():
    example = re.findall(r"```json\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
    rows = rows_of(resumed(json.loads(example)["log"]))
    assert (line(rows, "CHANCE"), line(rows, "LG STRAIGHT")) == (["28", "."], [".", "40"])
    assert dice(rows) == (3, 1, 5, 2, 4)


@pytest.mark.parametrize(
    ("log", "word"),
    [
        ("fire fire", 1),  # no match
        (f"{START} 12347", 8),
        (f"{START} 1234", 8),
        (f"{START}  12345", 8),
        (f"{START} 12345 ", 9),
        (f"{START} 12345 jump", 9),
        (f"{START} 12345 é", 9),
        (f"{START} 12345 \0", 9),
        (f"{START} 12345 12345", 9),  # nobody rolled
        (f"{START} 12345 r r", 10),  # the faces are missing
        (f"{START} 12345 1 r 62345", 11),  # a kept die has changed
        (f"{START} 12345 keep:11000", 9),  # nobody asked
        (f"{START} 12345 h enter:pair", 10),
    ],
)
def test_a_log_that_is_no_match_is_refused_and_loses_nothing(log, word):
    table = press(started(), "1")
    before = table.log, table.characters
    with pytest.raises(ValueError, match=f"word {word} "):
        table.replay(log)
    assert (press(table, "").log, table.characters) == before


def test_a_log_past_the_limit_is_refused_at_once():
    with pytest.raises(ValueError, match="too long"):
        machine().replay(" " * (LOG_BYTES + 1))
