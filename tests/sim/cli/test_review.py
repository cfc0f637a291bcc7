"""`yahtzee review`."""

import re
from pathlib import Path

import pytest

from tests.needs import needs, slow
from tests.sim.command import call

pytestmark = needs("compiled")

PAGE = (Path(__file__).parents[3] / "docs/reference/review.md").read_text("utf-8")
SCRIPTS = Path(__file__).parents[2] / "scripts/coach"
SCRIPT, PRINTED = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def review(tmp_path, capsys):
    def review(text, *flags, command="review"):
        (path := tmp_path / "game.txt").write_text(text)
        return call(capsys, command, path, *flags)

    return review


def test_the_example_in_the_docs(review):
    assert review(SCRIPT)[:2] == (0, PRINTED)
    first, hinted, *others = review(SCRIPT, "--json").out.splitlines()
    assert f"```json\n{first}\n```" in PAGE
    assert hinted.endswith('"cost": 0.0, "hinted": true}') and len(others) == 2


def test_each_game_of_a_script_has_its_summary(review):
    out = review("roll 1 2 3 4 6\nscore chance\nnew-game\nroll 1 1 2 2 3\nscore twos").out
    assert re.findall(r"Score (\d+)\.", out) == ["16", "4"]


def test_a_script_with_no_choice(review):
    assert review("roll 6 6 6 6 6")[:2] == (0, "There is no choice to review.\n")
    assert review("roll", "--json")[:2] == (0, "")


@pytest.mark.parametrize("last", ["expect score 1", "score chance", "rol"])
def test_a_script_that_fails_gets_what_run_gives(review, last):
    text = f"roll 1 2 3 4 6\nscore chance\nroll 1 2 3 4 6\n{last}"
    ours, runs = review(text, "--json"), review(text, "--coach", command="run")
    assert ours.status == runs.status != 0
    assert ours.err.splitlines()[-1] == runs.err.splitlines()[-1]
    assert len(ours.views) == (last != "rol")


@pytest.mark.parametrize(
    ("name", "cost"), [("best-move", 0), slow("two-left", 0), slow("house-bonus", 8.9)]
)
def test_the_last_move_of_a_weak_game(review, name, cost):
    assert review((SCRIPTS / f"{name}.txt").read_text(), "--json").views[-1]["cost"] == cost


@pytest.mark.parametrize("name", ["last-turn-hint", slow("house-hint")])
def test_the_hint_on_the_last_turn_of_a_weak_game(review, name):
    assert review((SCRIPTS / f"{name}.txt").read_text(), "--coach", command="run").status == 0


@pytest.mark.parametrize(
    ("line", "hinted"), [("# hinted", True), ("#Hinted ", True), ("# hi", None)]
)
def test_a_recordings_hint_is_known_by_its_comment(review, line, hinted):
    text = f"{line}\nrules handheld\nroll 4 4 4 5 3\nhold 1 2 3\n{line}\nroll 4 4 4 1 2"
    assert review(text, "--json").views[0].get("hinted") == hinted
    assert len(review(text, "--json", command="run").views) == 3


@pytest.mark.slow
def test_a_released_recording_has_a_review(review):
    recording = SCRIPTS.parents[1] / "released/c0223a3/house-recording.txt"
    assert [choice["turn"] for choice in review(recording.read_text(), "--json").views][-1] == 3
