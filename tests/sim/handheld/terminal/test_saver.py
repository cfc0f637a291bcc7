"""The terminal keeps its game."""

import json

import pytest

from tests.needs import needs, slow
from tests.sim.handheld.terminal.emulator import ENTER, playing
from yahtzee_hdl import Rules
from yahtzee_sim import SimulatedHandheld
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.terminal.keeper import Keeper

pytestmark = needs("terminal", "compiled")


@pytest.fixture
def save(state_folder):
    return state_folder / "amaranth-yahtzee" / "handheld-handheld.json"


def read(save):
    return json.loads(save.read_text()) if save.exists() else {}


@pytest.fixture
def high_score(save):
    """A finished game is saved, and then the first roll of the next."""
    keeper = Keeper(engine := CompiledEngine(Rules.HANDHELD, 0))
    game = SimulatedHandheld(engine=engine)
    while game.view.open:
        game.roll(1, 2, 2, 3, 5)
        total = game.score(game.view.open[0]).score
    game.new_game()
    game.roll(6, 6, 6, 2, 3)
    keeper.keep()
    return total


def test_a_killed_game_goes_on_under_the_other_engine_and_with_the_coach(save, high_score):
    with playing("--engine", "python") as terminal:
        terminal.type("123")
        terminal.until(lambda: read(save)["held"] == [1, 2, 3])
        terminal.process.kill()
    with playing("--engine", "compiled", "--coach") as terminal:
        terminal.sees("HOLD dice and ROLL again")
        terminal.type(ENTER * 2)
        terminal.quit()
    assert read(save)["dice"] == [6, 6, 6, 2, 3]
    assert (len(read(save)["open"]), read(save)["high_score"]) == (12, high_score)


def test_new_keeps_only_the_high_score(save, high_score):
    with playing("--new") as terminal:
        terminal.sees("Press ROLL to start")
        terminal.quit()
    assert (read(save)["rolls"], read(save)["high_score"]) == (0, high_score)
    assert "your game carries over" in terminal.text


@pytest.mark.parametrize(
    "flags",
    [
        "--seed 0",
        "--record /dev/null --force",
        slow("--rules classic"),
    ],
)
def test_another_game_leaves_the_save_alone(save, high_score, flags):
    before = save.read_bytes()
    with playing(*flags.split()) as terminal:
        terminal.sees("Press ROLL to start")
        terminal.type("r")
        terminal.quit()
    assert save.read_bytes() == before


def test_a_notice_is_shown_and_stays_on_the_screen(save):
    save.parent.mkdir()
    save.write_text("[b]damaged")
    with playing() as terminal:
        terminal.sees("set aside")
        terminal.quit()
    assert b"set aside" in terminal.raw.rpartition(b"\x1b[?1049l")[2]
    assert [path.read_text() for path in save.parent.glob("*aside*")] == ["[b]damaged"]


def test_reset_asks_and_then_erases_the_high_score(save, high_score):
    with playing() as terminal:
        terminal.type("x")
        terminal.sees("Erase the high score")
        terminal.type("n1")
        terminal.until(lambda: read(save)["held"] == [1])
        assert read(save)["high_score"] == high_score
        terminal.type("xy")
        terminal.sees("Press ROLL to start")
        terminal.quit()
    assert (read(save)["rolls"], read(save)["high_score"]) == (0, 0)
