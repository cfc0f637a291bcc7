"""`yahtzee review`."""

import re
from pathlib import Path

import pytest

from tests.needs import needs
from tests.sim.command import call

pytestmark = needs("compiled")

PAGE = (Path(__file__).parents[3] / "docs/review.md").read_text("utf-8")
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


@pytest.mark.slow
def test_under_house_rules_the_figures_are_called_rough(review):
    text = "rules handheld, rolls=2\nroll 1 2 3 4 6\nscore chance"
    assert "rough" in review(text).out and "rough" in review(text, "--json").err
