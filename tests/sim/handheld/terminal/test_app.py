"""The terminal front end: in a real terminal emulator, and with the mouse."""

import re

from tests.needs import needs
from tests.sim.command import call, replay
from tests.sim.handheld.terminal.emulator import ENTER, playing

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


def test_help_and_the_question_before_a_new_game(tmp_path):
    path = tmp_path / "game.txt"
    with playing("--record", path, "--rules", "official") as terminal:
        terminal.type("?")
        terminal.sees("Any key goes back")
        terminal.type("xnrn")  # only the second has a game to lose
        terminal.sees("Abandon this game")
        terminal.type("n1ny")
        terminal.until(lambda: path.read_text().count("new-game") == 2)
        terminal.type("\x03")
        assert terminal.exit_status() == 130
    words = [line.split()[0] for line in path.read_text().splitlines()]
    assert words == ["rules", "new-game", "roll", "hold", "new-game"]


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
    assert "hint" not in path.read_text()
    assert len(replay(capsys, path)[-1]["open"]) == 12
