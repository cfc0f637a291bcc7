"""The simulation's pace, and a board on a pty."""

import os
import tty
from contextlib import ExitStack

import pytest

from tests.hdl.table.seat import FIRE, HURRY, RIGHT
from tests.needs import needs
from tests.sim.table.play import rows_of, set_up
from tests.sim.table.session import Session, open_pty
from yahtzee_sim.table.harness import CLOCK_HZ
from yahtzee_sim.table.lines import SimulatedLine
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

    assert play(line, set_up("Ann")[:-1]) == 0 and machine.design.cycle > CLOCK_HZ / 10
    assert 0.4 < play(line, FIRE) < 0.5  # the tumble
    cycle = machine.design.cycle
    assert line.receive() == b"" and machine.design.cycle == cycle


@pytest.mark.parametrize("unfinished", ["\x1b", "\x1b[", "\x1bO", "\x1b[1;"])
def test_a_lone_escape_swallows_no_later_key(unfinished):
    machine = TableMachine("classic", 0)
    line = SimulatedLine(machine)
    for keys in (FIRE * 3, unfinished, "Olga"):
        play(line, keys)
    assert any("Olga____" in row for row in rows_of(machine))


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
