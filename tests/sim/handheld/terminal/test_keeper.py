import json

import pytest

from tests.needs import ROOT, needs
from tests.sim.handheld.saves.samples import NEW, SCORING
from yahtzee_hdl import Rules
from yahtzee_sim import Button, SimulatedHandheld
from yahtzee_sim.handheld.engines import open_engine
from yahtzee_sim.handheld.saves import Save
from yahtzee_sim.handheld.terminal.keeper import Keeper

pytestmark = needs("compiled")


class Terminal:
    def __init__(self, engine="compiled", rules=Rules.HANDHELD, new=False):
        self.engine = open_engine(engine, rules, 0)
        self.keeper = Keeper(self.engine, new=new)
        self.handheld = SimulatedHandheld(engine=self.engine)

    def do(self, action, *values):
        view = getattr(self.handheld, action)(*values)
        self.keeper.keep(reset=action == "reset")
        return view

    def finish_on(self, score):
        last = {"open": ["sixes"], "score": score - 18, "upper": 0}
        self.engine.load(Save.from_json(SCORING | last).but(high_score=self.high_score))
        assert self.do("press", Button.SELECT).score == score

    @property
    def high_score(self):
        return self.engine.save().high_score


@pytest.fixture
def file(state_folder):
    (state_folder / "amaranth-yahtzee").mkdir()
    return state_folder / "amaranth-yahtzee/handheld-handheld.json"


@pytest.mark.slow
def test_a_game_goes_on_under_the_other_engine(file):
    first = Terminal()
    assert first.engine.save().to_json() == NEW
    first.do("wait", 1)
    assert not file.exists()
    first.do("roll", 1, 2, 3, 4, 5)
    view = first.do("hold", 4)
    first.do("wait", 31)
    assert Terminal("python").handheld.view == view
    assert Terminal(rules=Rules.CLASSIC).handheld.view.dice == ()


def test_a_save_of_the_last_release_opens_whole(file):
    kept = (ROOT / "tests/released/cdc7b8f/handheld-handheld.json").read_text()
    file.write_text(kept)
    terminal = Terminal()
    assert terminal.engine.save().to_json() == json.loads(kept) | {
        "version": 3,
        "choices": [],
        "moves": [],
    }
    view = terminal.handheld.view
    assert (view.dice, view.held, view.rolls, view.score) == ((1, 4, 4, 2, 5), (1, 4), 1, 22)
    assert (view.arrow, view.sub_total, len(view.open)) == ("yahtzee", 6, 9)


def test_a_new_game_keeps_the_high_score(file):
    file.write_text(json.dumps(SCORING))
    assert Terminal(new=True).engine.save().to_json() == NEW | {"high_score": 176}
    assert json.loads(file.read_text()) == NEW | {"high_score": 176}


def test_two_terminals_lose_no_high_score():
    one, two = Terminal(), Terminal()
    one.finish_on(250)
    two.finish_on(200)
    two.do("new_game")
    view = two.do("roll")
    one.do("wait", 31)  # falling asleep is not play
    third = Terminal()
    assert (two.high_score, third.high_score, third.handheld.view) == (250, 250, view)


def test_reset_clears_the_high_score_for_good():
    one, two = Terminal(), Terminal()
    one.finish_on(250)
    one.do("new_game")
    two.do("reset")
    one.do("roll")
    assert (one.high_score, Terminal().high_score) == (0, 0)
    one.finish_on(200)
    assert (one.high_score, Terminal().high_score) == (200, 200)


def test_a_game_that_ends_just_after_anothers_reset_sets_the_high_score(file):
    file.write_text(json.dumps(SCORING))
    one, two = Terminal(), Terminal()
    two.do("reset")
    one.finish_on(150)
    assert (one.high_score, Terminal().high_score) == (150, 150)


@pytest.mark.parametrize(
    "change",
    [{"version": 4}, {"score": 9999}, {"open": []}, {"rules": "classic"}, {"rules": "house"}],
)
def test_a_save_that_cannot_be_used_is_set_aside(file, change):
    file.write_text(text := json.dumps(SCORING | change))
    terminal = Terminal()
    assert terminal.engine.save().to_json() == NEW
    terminal.do("roll")
    (notice,), (aside,) = terminal.keeper.notices, file.parent.glob("*set-aside*")
    assert str(aside) in notice
    assert aside.read_text() == text
    assert json.loads(file.read_text())["rolls"] == 1


def test_a_high_score_is_written_once_the_folder_allows(file):
    terminal = Terminal()
    (lock := file.with_suffix(".lock")).mkdir()
    terminal.finish_on(250)
    assert len(terminal.keeper.notices) == 1
    lock.rmdir()
    file.write_text(json.dumps(SCORING))
    terminal.do("new_game")
    assert Terminal().high_score == 250
