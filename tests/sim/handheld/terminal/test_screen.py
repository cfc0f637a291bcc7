"""However play ends or pauses, the terminal is as it was."""

import os
import signal
import termios

import pytest

from tests.needs import needs
from tests.sim.handheld.terminal.emulator import playing

pytestmark = needs("terminal", "compiled")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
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
