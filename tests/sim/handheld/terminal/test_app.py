"""The terminal front end: in a real terminal emulator, and with the mouse."""

import os
import pty
import re
import select
import signal
import subprocess
import termios
import time
from contextlib import contextmanager

import pyte
import pytest

from tests.sim.command import YAHTZEE, call, replay
from yahtzee_fpga.plumbing.errors import UsageError
from yahtzee_hdl import Rules
from yahtzee_sim import Button, SimulatedHandheld
from yahtzee_sim.handheld.device import BITS
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.script.recorder import Recorder
from yahtzee_sim.handheld.terminal.drawing import as_text
from yahtzee_sim.handheld.terminal.player import Player, Press
from yahtzee_sim.handheld.view import read_view

PATIENCE_S = 120


class Terminal:
    def __init__(self, master, process):
        self.master, self.process = master, process
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""

    def type(self, keys):
        os.write(self.master, keys.encode())

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, self.text
            self.read()

    def read(self):
        while select.select([self.master], [], [], 0.02)[0]:
            data = os.read(self.master, 65536)
            self.raw += data
            self.stream.feed(data)

    def sees(self, text):
        self.until(lambda: text in self.text)

    def click(self, label):
        self.sees(f" {label} ")
        y, row = max((y, row) for y, row in enumerate(self.screen.display, 1) if label in row)
        self.type("".join(f"\x1b[<0;{row.index(label) + 1};{y}{edge}" for edge in "Mm"))

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None)
        self.read()
        return self.process.returncode

    @property
    def text(self):
        return "\n".join(self.screen.display)


@contextmanager
def playing(*flags, **environment):
    master, slave = pty.openpty()
    termios.tcsetwinsize(slave, (24, 80))
    before = termios.tcgetattr(slave)
    env = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
    with subprocess.Popen(
        [*YAHTZEE, "play", *map(str, flags)],
        **dict.fromkeys(["stdin", "stdout", "stderr"], slave),
        env=env | {"TERM": "xterm-256color"} | environment,
    ) as process:
        try:
            terminal = Terminal(master, process)
            terminal.sees("SUB-TOTAL")
            yield terminal
            assert termios.tcgetattr(slave) == before
            assert b"\x1b[?1049l" in terminal.raw
            assert b"Traceback" not in terminal.raw
        finally:
            process.kill()
            os.close(master)
            os.close(slave)


def test_a_whole_game_typed_at_once_is_played_and_recorded(tmp_path, capsys):
    path = tmp_path / "game.txt"
    with playing("--seed", 5, "--rules", "classic", "--record", path, NO_COLOR="1") as terminal:
        terminal.type("r135r\x1b[C\x1b[D\x1b[C\r" + "r\r\r" * 12)
        terminal.sees("GAME OVER")
        terminal.read()
        digits = [row[55:76] for row in terminal.screen.display[12:17]]
        terminal.type("q")
        assert terminal.exit_status() == 0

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
        terminal.type("xrn")
        terminal.sees("Abandon this game")
        terminal.type("n1ny\x03")
        assert terminal.exit_status() == 130
    words = [line.split()[0] for line in path.read_text().splitlines()]
    assert words == ["rules", "roll", "hold", "new-game"]


def test_the_last_entry_is_no_game_under_way_while_its_press_ends():
    engine = CompiledEngine(Rules.HANDHELD, 0)
    handheld, player = SimulatedHandheld(engine=engine), Player(engine)
    while handheld.view.open:
        handheld.roll(1, 2, 2, 3, 5)
        handheld.score(handheld.view.open[0])
    player.stop()
    player.run()
    player.press(Press(Button.SELECT))
    assert not player.game_under_way
    player.press(Press(Button.ROLL))
    assert player.game_under_way


def test_being_terminated_restores_the_terminal():
    with playing() as terminal:
        terminal.process.send_signal(signal.SIGTERM)
        assert terminal.exit_status() == 143


def test_every_button_takes_the_mouse(tmp_path):
    path = tmp_path / "game.txt"
    holds = {f"HOLD {die}": f"hold {die}" for die in range(1, 6)}
    buttons = {"ROLL": "roll", **holds, "◀": "left", "▶": "right", "SELECT": "select"}
    buttons |= {"High score": "high-score", "On": "on"}
    with playing("--record", path, "--rules", "official") as terminal:
        for label in [*buttons, "New game", "Y  New game"]:
            terminal.click(label)
        terminal.until(lambda: "new-game" in path.read_text())
        terminal.type("q")
        assert terminal.exit_status() == 0
    recorded = re.sub("roll .*", "roll", path.read_text()).splitlines()
    assert recorded == ["rules official", *buttons.values(), "new-game"]


class Dawdler(Player):
    """Lets game time pass before each press, and does not wait for real time."""

    def __init__(self, device, recorder, pauses):
        super().__init__(device, recorder)
        self.pauses = iter(pauses)
        self.stop()

    def _make(self, press):
        self._pass(next(self.pauses, 0))
        super()._make(press)


@pytest.mark.parametrize("button", [Button.ROLL, Button.HOLD_2, Button.NEW_GAME])
def test_a_recording_replays_whenever_the_game_fell_asleep(tmp_path, capsys, button):
    endings = set()
    for fiftieths in range(1490, 1512):
        path = tmp_path / f"{fiftieths}.txt"
        engine = CompiledEngine(Rules.HANDHELD, fiftieths)
        player = Dawdler(engine, Recorder(path, Rules.HANDHELD), [0, 0, fiftieths / 50])
        for each in (Button.ROLL, Button.HOLD_1, button, Button.ROLL):
            player.press(Press(each))
        player.run()
        live, replayed = SimulatedHandheld(engine=engine).view, replay(capsys, path)[-1]
        assert [list(live.dice), list(live.held), live.rolls] == [
            replayed[key] for key in ("dice", "held", "rolls")
        ]
        endings.add("wait" in path.read_text())
    assert endings == {False, True}


def test_a_recording_does_not_overwrite_unasked(tmp_path):
    (path := tmp_path / "game.txt").write_text("precious")
    with pytest.raises(UsageError, match="--force"):
        Recorder(path, Rules.HANDHELD)
    assert path.read_text() == "precious"
    Recorder(path, Rules.OFFICIAL, overwrite=True).close(read_view(0, 0))
    assert path.read_text() == "rules official\n"


def test_every_segment_is_drawn():
    assert len({as_text(bit) for bit in [0, *BITS.values()]}) == len(BITS) + 1
