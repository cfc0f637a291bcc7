"""`yahtzee play table` in a terminal of its own."""

import json

import pytest

from tests.hdl.table.seat import FIRE, RIGHT
from tests.needs import needs
from tests.sim.table.play import EXPERT, FIXTURE, set_up
from tests.sim.table.session import STARTING, Session

pytestmark = needs("terminal", "compiled")

TITLE = "is Enter or Space"
CTRL_C = b"\x03"


@pytest.fixture
def save(state_folder):
    path = state_folder / "amaranth-yahtzee/table-classic.json"
    path.parent.mkdir()
    return path


@pytest.mark.slow
def test_a_turn_with_a_hint(stack, sit):
    twin = sit("official")
    session = Session(stack, "--rules", "official", "--seed", "5")
    session.type("", until=TITLE)
    assert session.rows[:23] == twin.rows[:23]
    session.type(set_up("Quinn", EXPERT), until=">ROLL")
    session.type((RIGHT + FIRE) * 5, until="?")
    session.wait_until(lambda: dict(session.card)["CHANCE"][0] == f"{sum(session.dice)}?")
    session.type("h", until="That is the hint")
    assert session.end(CTRL_C) == (0, STARTING)


def test_a_match_outlasts_a_kill_and_a_quit(stack, save):
    first = Session(stack)
    first.type("", until=TITLE)
    first.type(set_up("Ann"), until=">ROLL")
    first.type(RIGHT, until=">KEEP")
    first.wait_until(lambda: save.read_text().endswith(' right"}\n'))
    first.process.kill()

    second = Session(stack)
    second.wait_until(lambda: second.rows == first.rows)
    assert second.end(b"r" + CTRL_C) == (0, STARTING)
    *_, key, faces = json.loads(save.read_text())["log"].split()
    assert key == "r" and faces[0] == str(first.dice[0])


def test_a_seed_leaves_the_save_alone_and_new_gives_it_up(stack, save):
    save.write_text(FIXTURE.read_text())
    seeded = Session(stack, "--seed", "1", "--new")
    seeded.type("", until=TITLE)
    seeded.type(set_up("Ann"), until=">ROLL")
    assert seeded.end(CTRL_C) == (0, STARTING) and save.read_text() == FIXTURE.read_text()

    Session(stack, "--new").type("", until=TITLE)
    assert json.loads(save.read_text())["log"] == ""


def test_a_notice_is_shown_beside_the_game_and_at_the_end(stack, save):
    save.write_text("{")
    session = Session(stack)
    session.wait_until(lambda: "is damaged" in session.text(0, 40, 80))
    session.type(FIRE, until=">NO<")
    status, error = session.end(CTRL_C)
    assert status == 0 and "set aside" in error


@pytest.mark.parametrize(
    ("options", "terminal", "message"),
    [
        ([], {"size": (20, 80)}, "40 by 24, not 80 by 20"),
        ([], {"env": {"TERM": "dumb"}}, "dumb"),
        (["--engine", "python"], {}, "compiled"),
    ],
)
def test_what_cannot_work_is_refused(stack, options, terminal, message):
    status, error = Session(stack, *options, **terminal).end()
    assert status == 2 and message in error and error.count("\n") == 1
