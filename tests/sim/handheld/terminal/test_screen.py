"""However play ends or pauses, the terminal is as it was."""

import json
import os
import signal
import termios
import time
from contextlib import contextmanager

import pytest

from tests.needs import needs
from tests.sim.command import PATIENCE_S, started
from tests.sim.handheld.terminal.emulator import Terminal, playing

pytestmark = needs("terminal", "compiled")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_restores_the_terminal(name):
    with playing() as terminal:
        terminal.process.send_signal(signal.Signals[name])
        assert terminal.exit_status() == 128 + signal.Signals[name]


def test_ctrl_z_gives_the_terminal_back_until_the_game_goes_on():
    with playing("--rules", "official") as terminal:
        terminal.type("\x1a")
        stops = os.WSTOPPED | os.WNOHANG | os.WNOWAIT
        terminal.until(lambda: os.waitid(os.P_PID, terminal.process.pid, stops))
        terminal.read()
        assert termios.tcgetattr(terminal.slave)[3] & termios.ECHO
        assert b"\x1b[?1049l" in terminal.raw

        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.sees("High score")
        terminal.type("r")
        terminal.sees("HOLD dice and ROLL again")
        terminal.quit()


@contextmanager
def stalled(save):
    """A game whose terminal has stopped taking output, as a stalled SSH link does, after a roll."""
    master, slave = os.openpty()
    termios.tcsetwinsize(slave, (24, 80))
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], slave)
    env = os.environ | {"TERM": "xterm-256color"}
    with started("play", **streams, env=env) as process, open(master, "wb", 0) as keyboard:
        with open(slave):
            Terminal(master, slave, process).sees("SUB-TOTAL")
            termios.tcflow(slave, termios.TCOOFF)
        keyboard.write(b"r")
        deadline = time.monotonic() + PATIENCE_S
        while not save.exists():
            assert time.monotonic() < deadline
            time.sleep(0.05)
        yield process, keyboard
    assert 0 not in json.loads(save.read_text())["dice"]


@pytest.fixture
def save(state_folder):
    return state_folder / "amaranth-yahtzee" / "handheld-handheld.json"


@pytest.mark.parametrize("signalled", [True, False])
def test_it_ends_when_a_stalled_terminal_goes(save, signalled):
    with stalled(save) as (process, keyboard):
        keyboard.close()
        if signalled:
            process.send_signal(signal.SIGHUP)
        assert process.wait(PATIENCE_S) == 129


def test_sigterm_ends_it_though_its_terminal_is_stalled(save):
    with stalled(save) as (process, _):
        process.terminate()
        assert process.wait(PATIENCE_S) == 143
