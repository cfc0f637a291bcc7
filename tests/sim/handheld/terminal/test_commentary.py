"""Comments and the review, in a terminal of 80 by 24."""

import json

import pytest

from tests.needs import needs
from tests.sim.handheld.saves.samples import SCORING
from tests.sim.handheld.terminal.emulator import ENTER, RIGHT, playing

pytestmark = needs("terminal", "compiled")

LAST_TURNS = SCORING | {"open": ["aces", "sixes"], "arrow": "aces", "score": 200}


@pytest.fixture
def save(state_folder):
    (path := state_folder / "amaranth-yahtzee/handheld-handheld.json").parent.mkdir()
    first = {key: value for key, value in LAST_TURNS.items() if key != "choices"}
    path.write_text(json.dumps(first | {"version": 1}))
    return path


@pytest.mark.slow
def test_comments_and_the_review_outlast_a_restart_and_a_run_without_the_coach(save):
    with playing("--coach") as terminal:
        terminal.sees("C comments")
        terminal.type("c")
        terminal.sees("Comments are on")
        terminal.type(ENTER)
        terminal.sees("points: keeping 6 6 6 was best.")
        terminal.quit()
    with playing() as terminal:
        terminal.type("v")
        terminal.sees("need --coach")
        terminal.type("r")
        terminal.sees("HOLD dice")
        terminal.quit()
    with playing("--coach") as terminal:
        terminal.sees("HOLD dice")
        terminal.type(RIGHT + ENTER)
        terminal.sees("V review")
        terminal.sees("That gave up")
        terminal.type("v")
        terminal.sees("Any key goes back")
        assert "over 2 choices" in terminal.text and "begins at turn 12" in terminal.text
        assert "Turn 12, roll 2    6   6   6   2   3" in terminal.text
        terminal.type("x")
        terminal.quit()
    assert [choice["turn"] for choice in json.loads(save.read_text())["choices"]] == [12, 13]


def test_comments_are_off_at_first(save):
    with playing("--coach") as terminal:
        terminal.type(ENTER)
        terminal.sees("Press ROLL to start the turn.")
        terminal.quit()
    assert b"gave up" not in terminal.raw
