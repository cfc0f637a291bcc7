"""`yahtzee play table` in a terminal of its own, simulated and with a board on a pty."""

import os
import select
import signal
import subprocess
import termios
import time
import tty
from contextlib import ExitStack

import pytest

from tests.hdl.table.seat import FIRE, HURRY, RIGHT, Terminal
from tests.sim.command import YAHTZEE

STARTING = "Starting the table game. Ctrl-C quits it.\n"


class Session(Terminal):
    """The command, with its terminal's far end. `board` is a simulated table and its port."""

    def __init__(self, stack, options, size=(24, 80), board=None):
        super().__init__(size[1], size[0])
        self.far, self.near = open_pty(stack)
        termios.tcsetwinsize(self.near, size)
        self.modes, self.board, self.output = termios.tcgetattr(self.near), board, b""
        command = [*YAHTZEE, "play", "table", *options]
        self.process = stack.enter_context(
            subprocess.Popen(command, stdin=self.near, stdout=self.near, stderr=subprocess.PIPE)
        )
        stack.callback(self.process.kill)

    def pump(self):
        if self.board:
            table, port = self.board
            if select.select([port], [], [], 0)[0]:
                table.send(os.read(port, 256))
            os.write(port, table.receive())
        if ready := select.select([self.far], [], [], 0.002)[0]:
            self.feed(data := os.read(self.far, 4096))
            self.output += data
        return ready

    def type(self, keys, until):
        os.write(self.far, keys.encode())
        deadline = time.monotonic() + 300  # only so that a hang ends
        while not self.shows(until):
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "\n".join(self.rows)
            self.pump()

    def end(self):
        """The exit status and the error, once the terminal is seen to be as it was."""
        while self.pump() or self.process.poll() is None:
            pass
        assert termios.tcgetattr(self.near) == self.modes
        assert not self.screen.cursor.hidden
        return self.process.returncode, self.process.stderr.read().decode()


def open_pty(stack):
    ends = os.openpty()
    for end in ends:
        stack.callback(os.close, end)
    return ends


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def test_a_turn_in_the_simulation(stack, sit):
    twin = sit("official")  # this also leaves the build in the cache
    session = Session(stack, ["--rules", "official", "--seed", "5"])
    session.type("", until="fire is Enter or Space")
    assert session.rows[:23] == twin.rows[:23]
    session.type(FIRE * 3 + "Quinn" + FIRE * 2, until=">ROLL")
    session.type((RIGHT + FIRE) * 5, until="choose a line")
    assert dict(session.card)["CHANCE"][0] == f"{sum(session.dice)}?"
    os.write(session.far, b"\x03")
    assert session.end() == (0, STARTING)


def test_being_terminated_restores_the_terminal(stack, sit):
    sit()
    session = Session(stack, [])
    session.type("", until="CLASSIC RULES")
    session.process.send_signal(signal.SIGTERM)
    assert session.end() == (143, STARTING)


def test_joining_a_match_on_a_board_and_losing_the_board(stack, sit):
    seat = sit()
    seat.type(FIRE * 3 + "Ann" + FIRE * 2 + HURRY)
    with ExitStack() as cable:
        port, device = open_pty(cable)
        tty.setraw(device)
        session = Session(stack, ["--port", os.ttyname(device)], board=(seat.table, port))
        session.type("", until=">ROLL")
        assert session.card == seat.card and session.dice == seat.dice
        session.type(RIGHT, until=">KEEP")
        session.board = None
    status, error = session.end()
    assert status == 1 and "lost the board" in error


def test_a_port_with_no_table_game(stack):
    _, device = open_pty(stack)
    status, error = Session(stack, ["--port", os.ttyname(device)]).end()
    assert status == 1 and "--game table" in error


@pytest.mark.parametrize(
    ("options", "size", "message"),
    [([], (20, 80), "40 by 24, not 80 by 20"), (["--engine", "python"], (24, 80), "compiled")],
)
def test_what_cannot_work_is_refused(stack, options, size, message):
    status, error = Session(stack, options, size).end()
    assert status == 2 and message in error and error.count("\n") == 1
