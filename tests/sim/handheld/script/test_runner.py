"""What a script's commands do, through `yahtzee run`."""

from pathlib import Path

import pytest

from tests.needs import needs
from tests.sim.command import call, replay

pytestmark = needs("compiled")

SCRIPTS = sorted((Path(__file__).parents[3] / "scripts").glob("*.txt"))


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_script_passes(capsys, path):
    assert replay(capsys, path)


def test_views_are_as_the_interface_has_them(capsys, script):
    views = replay(capsys, script("roll 6 6 6 2 3\nhold 1 2 3\nleft\nleft\nleft\nwait 31s"))
    assert len(views) == 6
    assert views[4] | {"open": len(views[4]["open"])} == {
        "dice": [6, 6, 6, 2, 3],
        "held": [1, 2, 3],
        "rolls": 1,
        "open": 13,
        "arrow": "chance",
        "score": 0,
        "high_score": None,
        "roll_value": 23,
        "sub_total": 0,
        "flashing": ["arrow", "roll", "select"],
        "asleep": False,
    }
    lists = {key: [] for key in ("dice", "held", "open", "flashing")}
    assert views[5] == dict.fromkeys(views[4]) | lists | {"rolls": 0, "asleep": True}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("roll\nexpect rolls 2", "line 2: expected rolls 2, but the LCD shows 1"),
        ("expect flashing none", "line 1: expected flashing none, but the LCD shows roll"),
        ("roll 1 2 3 4 5\nexpect dice 5 4 3 2 1", "line 2: expected dice 5 4 3 2 1"),
        ("score chance", "line 1: cannot score chance"),
    ],
)
def test_a_failed_check(capsys, script, text, message):
    status, _, err = call(capsys, "run", script(text), "--engine", "compiled")
    assert status == 1
    assert message in err


@pytest.mark.slow
def test_flags_win_over_the_script(capsys, script):
    path = script("rules official\nseed 7\nroll\nscore chance\nroll 2 2 2 2 2")
    own = replay(capsys, path)
    assert own[-1]["rolls"] == 1
    assert replay(capsys, path, "--rules", "handheld")[-1]["rolls"] == 0
    assert replay(capsys, path, "--seed", "7") == own
    assert replay(capsys, path, "--seed", "0")[0]["dice"] != own[0]["dice"]


def test_faces_are_dropped_when_the_press_does_not_roll(capsys, script):
    text = "roll 1 2 3 4 6\nselect\nroll {}\nroll"
    assert replay(capsys, script(text.format("5 5 5 5 5"))) == replay(
        capsys, script(text.format(""))
    )


@pytest.mark.slow
def test_a_hint_sets_the_holds_or_the_arrow(capsys, script):
    path = script("roll 6 1 6 2 6\nhint\nroll 6 6 6 6 6\nroll 2 3 4 5 6\nhint")
    views = replay(capsys, path, "--coach")
    assert (views[1]["held"], views[1]["flashing"]) == ([1, 3, 5], ["roll"])
    assert (views[4]["arrow"], views[4]["flashing"]) == ("large-straight", ["arrow", "select"])
