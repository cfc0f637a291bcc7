"""The terminal's modes, signals and keys, with the command on a pty."""

import json
import os
import signal
import termios
from unittest.mock import ANY

import pytest

from tests.hdl.table.seat import FIRE, UP
from tests.needs import needs, slow
from tests.sim.host.test_keystrokes import NO_KEYS
from tests.sim.table.play import set_up
from tests.sim.table.session import STARTING, Session

pytestmark = needs("compiled", "terminal")

TITLE = "is Enter or Space"
#: A shell with job control, which runs `fg` once Enter is pressed.
# CAN, octal 30, ends any escape sequence that the stop has cut short.
SHELL = ["sh", "-mc", r'"$@"; printf "\030\r\nstopped"; read line; fg', "sh"]


@pytest.mark.parametrize("number", [signal.SIGHUP, slow(signal.SIGTERM), slow(signal.SIGQUIT)])
def test_a_signal_restores_the_terminal(stack, number):
    session = Session(stack)
    session.type("", until=TITLE)
    session.process.send_signal(number)
    assert session.end() == (128 + number, STARTING)


@pytest.mark.parametrize("how", ["Ctrl-Z", slow(signal.SIGTSTP), slow(signal.SIGSTOP)])
def test_suspending_and_fg(stack, how):
    session = Session(stack, under=SHELL)
    session.type("", until=TITLE)
    if how == "Ctrl-Z":
        os.write(session.far, b"\x1a")
    else:
        os.killpg(os.tcgetpgrp(session.far), how)
    session.wait_until(lambda: "stopped" in "".join(session.screen.display))
    if how == signal.SIGSTOP:  # the game could not see that coming, so its shell has to tidy up
        termios.tcsetattr(session.near, termios.TCSANOW, session.modes)
    else:
        assert session.restored

    session.screen.reset()
    session.type("\n", until=TITLE)
    session.type(FIRE + FIRE + "3", until="PLAYER 3")  # a digit needs no Enter
    assert session.end(b"\x03")[0] == 0


@pytest.mark.slow
def test_tab_goes_to_the_next_name_and_esc_closes_the_rules(stack):
    session = Session(stack, "--seed", "0")
    session.type("", until=TITLE)
    session.type(f"{FIRE * 2}2{FIRE}Ann\tBob\t{FIRE}.{UP}", until="SCORING")
    session.type("\x1b", until="ROLL 1/3")
    assert session.shows("Ann      Bob") and session.end(b"\x03")[0] == 0


@pytest.mark.slow
def test_a_new_size_draws_the_screen_again(stack):
    session = Session(stack)
    session.type("", until=TITLE)
    session.screen.reset()
    termios.tcsetwinsize(session.near, (30, 100))
    session.type("", until=TITLE)


@pytest.mark.parametrize(
    ("env", "name"),
    [
        ({"LC_ALL": "C.UTF-8"}, b"\xe9Jos\xc3\xa9"),  # the first byte is no character
        slow({"PYTHONIOENCODING": "latin-1"}, b"Jos\xe9"),
    ],
)
def test_a_name_loses_only_its_accent_in_any_encoding(stack, env, name):
    session = Session(stack, env=env)
    session.type("", until=TITLE)
    session.type(b"\r\r\r" + name + b"\r\r", until=">ROLL")
    assert session.columns(0)[0] == "Jose" and session.dice


def test_pastes_chords_and_replies_play_nothing(stack, state_folder):
    bracketed_paste = 2004 << 5  # as pyte notes a private mode
    session = Session(stack)
    session.type("", until=TITLE)
    session.type(set_up("Ann"), until=">ROLL")
    assert bracketed_paste in session.screen.mode
    assert session.end(f"4{''.join(NO_KEYS)}5\x03".encode()) == (0, STARTING)
    assert bracketed_paste not in session.screen.mode
    save = json.loads((state_folder / "amaranth-yahtzee/table-classic.json").read_text())
    assert save["log"].split()[-4:] == ["fire", ANY, "4", "5"]
