"""Comments and the review, in a terminal of 80 by 24."""

import json

import pytest

from tests.needs import needs
from tests.sim.handheld.saves.samples import SCORING, in_version
from tests.sim.handheld.terminal.emulator import ENTER, RIGHT, playing

pytestmark = needs("terminal", "compiled")

LAST_TURNS = SCORING | {"open": ["aces", "sixes"], "arrow": "aces", "score": 200}


@pytest.fixture
def save(state_folder):
    (path := state_folder / "amaranth-yahtzee/handheld-handheld.json").parent.mkdir()
    path.write_text(json.dumps(in_version(1, LAST_TURNS)))
    return path


@pytest.mark.slow
def test_comments_and_the_review_outlast_a_restart_and_a_run_without_the_coach(save):
    with playing("--coach") as terminal:
        terminal.sees("C comments")
        terminal.type("c")
        terminal.sees("After each move")
        terminal.type(ENTER)
        terminal.sees("You had 6 6 6 2 3. Scoring in ACES gave up")
        terminal.type(ENTER)
        terminal.sees("Press ROLL to start the turn.")
        assert "Scoring in ACES" in terminal.text and "Q quit" in terminal.screen.display[-1]
        terminal.quit()
    with playing() as terminal:
        terminal.type("v")
        terminal.sees("need --coach")
        terminal.type("r")
        terminal.sees("HOLD dice")
        terminal.quit()
    with playing("--coach") as terminal:
        terminal.sees("Scoring in ACES")
        terminal.type(RIGHT + ENTER)
        terminal.sees("Scoring in SIXES")
        terminal.sees("Game over.")
        terminal.type("v")
        terminal.sees("Any key goes back")
        assert "over 2 choices" in terminal.text and "missing from turns 1 to 12" in terminal.text
        assert "Turn 12, roll 2    6   6   6   2   3" in terminal.text
        (top,) = (row.strip() for row in terminal.screen.display if "╭" + "─" * 60 in row)
        assert len(top) <= 72  # the narrowest terminal that the game is for
        terminal.type("x")
        terminal.quit()
    assert [move["arrow"] for move in json.loads(save.read_text())["moves"]] == ["aces", "sixes"]


def test_comments_are_off_at_first(save):
    with playing("--coach") as terminal:
        terminal.type(ENTER)
        terminal.sees("Press ROLL to start the turn.")
        terminal.quit()
    assert b"gave up" not in terminal.raw
