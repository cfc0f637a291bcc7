"""The terminal front end: in a real terminal emulator, and with the mouse."""

import asyncio
import re

import pytest

from tests.needs import needs
from tests.sim.command import call, replay
from tests.sim.handheld.terminal.emulator import ENTER, playing
from yahtzee_hdl import HouseRules, Rules
from yahtzee_sim import SimulatedHandheld
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.script.recorder import Recorder
from yahtzee_sim.handheld.terminal.app import HandheldApp
from yahtzee_sim.handheld.terminal.keys import PRESSES
from yahtzee_sim.handheld.terminal.player import Player

pytestmark = needs("terminal", "compiled")


def test_a_whole_game_typed_at_once_is_played_and_recorded(tmp_path, capsys):
    path = tmp_path / "game.txt"
    with playing("--seed", 5, "--rules", "classic", "--record", path, NO_COLOR="1") as terminal:
        terminal.type("r135r\x1b[C\x1b[D\x1b[C\r" + "r\r\r" * 12)
        terminal.sees("GAME OVER")
        terminal.sees("Game over. Press N for a new game.")
        digits = [row[55:76] for row in terminal.screen.display[11:16]]
        terminal.quit()

    assert path.read_text().startswith("rules classic\nroll ")
    views = replay(capsys, path, "--seed", 99)
    assert len(views) == 9 + 36
    assert (views[3]["held"], views[-1]["open"]) == ([1, 3, 5], [])
    drawn = call(capsys, "run", path, "--engine", "compiled").out.splitlines()[-6:-1]
    assert digits == [row[52:73] for row in drawn]


def test_help_and_the_questions_before_a_new_game_and_a_reset(tmp_path):
    path = tmp_path / "game.txt"
    with playing("--record", path, "--rules", "official") as terminal:
        terminal.type("?")
        terminal.sees("Any key goes back")
        terminal.type("xnrn")  # only the second has a game to lose
        terminal.sees("Abandon this game")
        terminal.type("n1ny")
        terminal.until(lambda: path.read_text().count("new-game") == 2)
        terminal.type("rxyr")
        terminal.until(lambda: path.read_text().count("roll") == 3)
        terminal.type("\x03")
        assert terminal.exit_status() == 130
    words = [line.split()[0] for line in path.read_text().splitlines()]
    assert words == ["rules", "new-game", "roll", "hold", "new-game", "roll", "reset", "roll"]


def test_every_button_takes_the_mouse(tmp_path):
    path = tmp_path / "game.txt"
    holds = {f"HOLD {die}": f"hold {die}" for die in range(1, 6)}
    buttons = {"ROLL": "roll", **holds, "◀": "left", "▶": "right", "SELECT": "select"}
    buttons |= {"High score": "high-score", "On": "on"}
    with playing("--record", path, "--rules", "official") as terminal:
        for label in [*buttons, "New game", "Y  New game"]:
            terminal.click(label)
        terminal.until(lambda: "new-game" in path.read_text())
        terminal.quit()
    recorded = re.sub("roll .*", "roll", path.read_text()).splitlines()
    assert recorded == ["rules official", *buttons.values(), "new-game"]


def test_it_says_how_to_get_hints_and_fits_the_window():
    with playing(YAHTZEE_LAUNCHER="./run") as terminal:
        terminal.sees("Press ROLL to start the turn.")
        assert "--coach" in terminal.text
        assert "Hint " not in terminal.text
        terminal.type("t")
        terminal.sees("./run play --coach")
        terminal.resize(60, 24)
        terminal.sees("needs 72 columns by 18 rows")
        terminal.resize(72, 18)
        terminal.until(lambda: "ACES" in terminal.text and "HOLD 1" not in terminal.text)
        terminal.quit()


def test_a_hint_is_shown_and_is_recorded_as_plain_presses(tmp_path, capsys):
    path = tmp_path / "game.txt"
    with playing("--coach", "--rules", "official", "--record", path) as terminal:
        terminal.type("r")
        terminal.click("Hint")
        terminal.sees("The coach would")
        terminal.type(f"rrrt{ENTER}")
        terminal.quit()
    assert "hint" not in path.read_text().splitlines()
    assert len(replay(capsys, path)[-1]["open"]) == 12


@pytest.mark.parametrize("keys", ["enter enter", "1", "n", "r", "question_mark a"])
def test_any_key_wakes_the_game_and_does_no_more(monkeypatch, tmp_path, capsys, keys):
    monkeypatch.setattr("os.isatty", lambda descriptor: True)
    path = tmp_path / "game.txt"
    engine = CompiledEngine(Rules.HANDHELD, 0)
    handheld, recorder = SimulatedHandheld(engine=engine), Recorder(path, Rules.HANDHELD)
    player = Player(engine, recorder)
    player.stop()  # so its `run` hurries through what is asked of it, and returns

    recorder.pressed(PRESSES["r"], handheld.view, before := handheld.roll(6, 6, 6, 2, 3))
    assert handheld.wait(31).asleep
    player.started, player.ready_picture = True, 0

    async def type_them():
        app = HandheldApp(player, rules=HouseRules())
        async with app.run_test() as pilot:
            await pilot.press(*keys.split())

    asyncio.run(type_them())
    player.run()
    assert handheld.wait(0) == before
    last = replay(capsys, path)[-1]
    assert (last["dice"], last["held"], last["asleep"]) == ([6, 6, 6, 2, 3], [], False)
