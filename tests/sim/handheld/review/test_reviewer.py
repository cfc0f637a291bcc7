"""The reviewer's sentences, and what it makes of the records in a save."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.needs import needs
from tests.sim.handheld.saves.samples import CHOICE, MOVE, NEW, SCORING
from yahtzee_hdl import HouseRules
from yahtzee_parts.edition import Edition
from yahtzee_sim import SimulatedHandheld
from yahtzee_sim.handheld.engines import open_engine
from yahtzee_sim.handheld.review.module import Naming
from yahtzee_sim.handheld.review.reviewer import reviewer_for
from yahtzee_sim.handheld.saves import Save

pytestmark = needs("compiled")

RELEASED = Path(__file__).parents[3] / "released/c0223a3"
#: The last turn, with only ACES open and the upper bonus out of reach. Each die that is rolled
#: twice is an ace 11 times in 36.
LAST_TURN = SCORING | {"open": ["aces"], "arrow": "aces", "upper": 31, "has_fifty": False}
ON_ACES = MOVE | {key: LAST_TURN[key] for key in ("open", "arrow", "upper", "has_fifty")}
TWO_ACES = ON_ACES | {"dice": [1, 1, 3, 4, 6], "held": [1, 2]}


def report(save, naming=Naming.SCRIPT, rules="handheld"):
    return reviewer_for(HouseRules.of(rules), None).report(Save.from_json(save), naming)


def played(*turns, start=NEW):
    """The save after each of ``turns``: five faces, and a category unless it is automatic."""
    engine = open_engine("compiled", Edition(coach=True), 0)
    engine.load(Save.from_json(start))
    handheld = SimulatedHandheld(engine=engine, judge=True)
    for faces, *category in map(str.split, turns):
        handheld.roll(*map(int, faces))
        if category:
            handheld.score(*category)
    return engine.save().to_json()


@pytest.mark.parametrize(
    ("held", "hint", "comment"),
    [
        ([1, 2], None, "Keeping 1 1 was best."),
        ([1, 2], [1, 2], "Keeping 1 1 was the coach's hint."),
        ([1, 2, 3], [1, 2], "Keeping 1 1 3 was within half a point of the best."),
        ([], None, "Rolling all five gave up 1.4 points; keeping 1 1 was best."),
        ([1], [1], "Keeping 1, as hinted, gave up 0.7 points; keeping 1 1 was best."),
    ],
)
def test_a_comment_names_the_dice_and_both_moves(held, hint, comment):
    hints = [TWO_ACES | {"by": "coach", "held": hint}] if hint else []
    found = report(LAST_TURN | {"moves": [*hints, TWO_ACES | {"held": held}]})
    assert found.comment == f"You had 1 1 3 4 6. {comment}"


@pytest.mark.parametrize(
    ("naming", "names"),
    [
        (Naming.SCRIPT, ("aces", "large-straight")),
        (Naming.TERMINAL, ("ACES", "LG")),
        (Naming.GLASS, ("category 1", "LG")),
    ],
)
def test_a_category_is_named_as_the_reader_sees_it(naming, names):
    comment = report(played("12345 aces"), naming).comment
    assert f"Scoring in {names[0]} gave up" in comment and f"scoring in {names[1]} was" in comment


def test_a_yahtzee_on_the_first_roll_leaves_no_gap_and_counts_as_luck():
    others = [f"12346 {category}" for category in NEW["open"][:-1]]
    found = report(played("44444", *others))
    assert len(found.summary) == 2 and found.summary[1].startswith("Perfect play averages 254.3.")
    review = found.review
    assert review.score == pytest.approx(254.3 - review.given_up + review.luck)
    assert [choice.cost for choice in review.dearest] == sorted(c.cost for c in review.choices)[
        :-4:-1
    ]


def test_missing_moves_are_named_and_luck_is_then_unknown():
    save = played(*(f"12346 {category}" for category in NEW["open"]))
    assert report(save).review.luck is not None
    for gone, turns in [({1}, "turn 1"), ({13}, "turn 13"), ({2, 3, 4, 9}, "turns 2 to 4, 9")]:
        moves = [move for turn, move in enumerate(save["moves"], 1) if turn not in gone]
        found = report(save | {"moves": moves})
        assert found.summary[1:] == [f"Moves are missing from {turns}."]
        assert found.review.luck is None


@pytest.mark.parametrize(
    "change",
    [
        *({"dice": [0, 1, 3, 4, 6]}, {"rolls": 0}, {"rolls": 3}, {"held": [1, 2, 3, 4, 5]}),
        *({"open": []}, {"upper": 101}, {"phase": "scoring", "arrow": "twos"}),
        {"open": ["yahtzee"], "has_fifty": True},
    ],
    ids=str,
)
def test_a_move_that_cannot_have_been_made_is_left_out(change):
    found = report(LAST_TURN | {"rolls": 3, "moves": [TWO_ACES | change]})
    assert found.summary == [
        "There is no choice to review.",
        "Moves are missing from turns 1 to 13.",
    ]


def test_a_choice_that_is_there_twice_counts_once():
    assert (
        len(report(SCORING | {"choices": [CHOICE] * 78, "moves": [MOVE] * 78}).review.choices) == 1
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("handheld-official.json", HouseRules.of("official")),
        ("house-save.json", HouseRules(base="official", rolls=2, full_house=30)),
    ],
)
def test_a_save_of_version_2_opens_whole_and_keeps_its_estimates(name, rules):
    old = json.loads((RELEASED / name).read_text())
    engine = open_engine("compiled", Edition(rules, coach=True), 0)
    engine.load(Save.from_json(old))
    assert engine.save().to_json() == old | {"version": 3, "moves": []}

    SimulatedHandheld(engine=engine, judge=True).score("chance")
    found = report(engine.save().to_json(), rules=rules)
    *estimates, new = found.review.choices
    assert [vars(choice) | {"dice": list(choice.dice)} for choice in estimates] == old["choices"]
    assert (new.turn, new.move) == (4, "score chance")
    assert found.summary[1:] == ["Costs in turns 1 to 3 are an earlier release's estimates."]


@pytest.mark.slow
def test_a_shared_reviewer_is_freed_before_wasmtime_is_unloaded():
    """While something holds on to the modules, Python clears them from the last one imported."""
    program = """
import ctypes, sys
from yahtzee_sim import SimulatedHandheld
SimulatedHandheld(judge=True)
ctypes.pythonapi.Py_IncRef(ctypes.py_object(list(sys.modules.values())))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0 and "Exception ignored" not in done.stderr
