"""The simulation's pace, and a board on a pty."""

import os
import tty
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.hdl.table.seat import FIRE, HURRY, RIGHT
from tests.needs import needs
from tests.sim.table.play import set_up
from tests.sim.table.session import Session, open_pty
from yahtzee_hdl.io.terminal import CLEAR
from yahtzee_sim.table.harness import CLOCK_HZ
from yahtzee_sim.table.kept import KeptMatch
from yahtzee_sim.table.keys import REPAINT
from yahtzee_sim.table.lines import SILENT, BoardLine, SimulatedLine
from yahtzee_sim.table.machine import TableMachine

pytestmark = needs("compiled")


def play(line, keys):
    """Send `keys`, and serve the line until it rests. Returns the seconds that it would sleep."""
    line.send(keys.encode())
    slept = 0
    while (patience := line.patience()) is not None:
        slept += patience
        line.receive()
    return slept


def test_only_the_games_timers_take_real_time(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    machine = TableMachine("classic", 0)
    line = SimulatedLine(machine)

    assert play(line, FIRE * 3 + "Ann") == 0 and machine.design.cycle > CLOCK_HZ / 10
    assert 0.2 < play(line, FIRE) < 0.3  # the guard
    assert 0.65 < play(line, FIRE) < 0.75  # the tumble, and the guard
    cycle = machine.design.cycle
    assert line.receive() == b"" and machine.design.cycle == cycle


@pytest.mark.slow
def test_two_terminals_lose_no_move_and_make_none_unseen():
    def terminal():
        kept = KeptMatch(machine := TableMachine("classic", 0, terminal=False))
        kept.resume()
        line = SimulatedLine(machine, kept)

        def press(keys):
            play(line, keys)
            return machine.log

        return press

    first = terminal()
    log = first(set_up("Ann"))
    first("4")
    second = terminal()
    assert second("4") == log
    assert first("5") == f"{log} 5"
    assert second("r") == f"{log} 5"
    assert second("r").startswith(f"{log} 5 r ")


def test_a_board_that_falls_silent_is_reported_until_it_answers(monkeypatch):
    now, sent, answers = [0], [], [CLEAR]
    port = SimpleNamespace(write=sent.append, read=lambda _: answers.pop() if answers else b"")
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    monkeypatch.setattr("yahtzee_sim.table.lines.open_port", lambda device: port)
    line = BoardLine("a port")

    def after(seconds, *answer):
        now[0] += seconds
        answers.extend(answer)
        return line.receive(), list(line.notices)

    assert after(0) == (CLEAR, [])
    assert after(60) == (b"", []) and sent == [REPAINT] * 2
    assert after(60, CLEAR + b"still here") == (b"still here", [])
    assert [after(60), after(60)] == [(b"", []), (b"", [SILENT])]
    assert after(0, CLEAR + b"back") == (CLEAR + b"back", [])


@needs("terminal")
def test_joining_a_match_on_a_board_and_losing_the_board(stack, sit):
    seat = sit()
    seat.type(set_up("Ann") + HURRY)
    with ExitStack() as cable:
        port, device = open_pty(cable)
        tty.setraw(device)
        session = Session(stack, "--port", os.ttyname(device), board=(seat.table, port))
        session.type("", until=">ROLL")
        assert session.card == seat.card and session.dice == seat.dice
        session.type(RIGHT, until=">KEEP")
        session.board = None
    status, error = session.end()
    assert status == 1 and "lost the board" in error


@needs("terminal")
def test_a_port_with_no_table_game(stack):
    _, device = open_pty(stack)
    status, error = Session(stack, "--port", os.ttyname(device)).end()
    assert status == 1 and "--game table" in error
