"""`yahtzee play --port`, in a terminal, on a pseudo-terminal wired to the gateware's UART pins."""

import os
import signal
import subprocess
import termios
import time
import tty
from contextlib import suppress

import pyte
import pytest

from tests.needs import needs
from tests.sim.command import PATIENCE_S, YAHTZEE, default_signals, replay
from tests.sim.handheld.serial_board import CLOCK_HZ, power_up
from tests.sim.handheld.terminal.emulator import ENTER, LEFT, RIGHT, launched
from yahtzee_parts.model.scoring import ScoreCard, is_automatic
from yahtzee_sim.handheld.link import FrameReader
from yahtzee_sim.handheld.terminal.drawing import GHOST, as_text
from yahtzee_sim.handheld.view import prompting, read_view

pytestmark = needs("terminal", "compiled")

SLICE_S = 0.01


def available(descriptor):
    try:
        return os.read(descriptor, 1 << 16)
    except BlockingIOError:
        return b""


class Desk:
    """The board, the program and its terminal. `picture` is tapped from the board's TX pin."""

    def __init__(self, recording):
        self.recording = recording
        self.pins, self.tap, self.picture = power_up(), FrameReader(), 0
        self.presses = self.echo = 0
        self.cable, self.port = os.openpty()
        self.keyboard, self.terminal = os.openpty()
        tty.setraw(self.port)
        termios.tcsetwinsize(self.terminal, (30, 90))
        os.set_blocking(self.cable, False)
        os.set_blocking(self.keyboard, False)
        self.screen = pyte.Screen(90, 30)
        self.stream = pyte.ByteStream(self.screen)
        self.program = subprocess.Popen(
            [*YAHTZEE, "play", "--port", os.ttyname(self.port), "--record", recording],
            stdin=self.terminal,
            stdout=self.terminal,
            stderr=self.terminal,
            env=os.environ | {"TERM": "xterm-256color", "COLUMNS": "90", "LINES": "30"},
            start_new_session=True,
            preexec_fn=default_signals,
        )

    def close(self):
        self.program.kill()
        self.program.wait()
        for descriptor in filter(None, (self.cable, self.port, self.keyboard, self.terminal)):
            os.close(descriptor)

    def unplug(self):
        os.close(self.cable)
        self.cable = None

    def until(self, condition):
        """Run the board, never faster than real time."""
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            began = time.monotonic()
            assert began < deadline and self.program.returncode is None, self.text
            if self.cable:
                self.pins.send(available(self.cable))
                sent = self.pins.run(round(SLICE_S * CLOCK_HZ))
                with suppress(BlockingIOError):  # nobody listens yet
                    os.write(self.cable, sent)
                for frame in self.tap.feed(sent):
                    self.presses += frame.echo > self.echo
                    self.picture, self.echo = frame.picture, frame.echo
            self.program.poll()
            while output := available(self.keyboard):
                self.stream.feed(output)
            time.sleep(max(0, began + SLICE_S - time.monotonic()))

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def view(self):
        return read_view(self.picture, self.picture)

    def type(self, key, done):
        os.write(self.keyboard, key.encode())
        self.until(lambda: prompting(self.picture) and done(self.view))
        return self.view

    def until_the_terminal_shows_the_board(self):
        def shows():
            if not prompting(self.picture):
                return False
            rows, text = as_text(self.picture).splitlines()[1:-1], self.text.replace(GHOST, " ")
            return all(row[1:-1] in text for row in rows)

        self.until(shows)

    def status(self):
        self.until(lambda: self.program.returncode is not None)
        return self.program.returncode


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path / "game.txt")
    try:
        desk.until_the_terminal_shows_the_board()
        yield desk
    finally:
        desk.close()


def roll(desk, card):
    """Returns whether the turn goes on: five of a kind may be entered automatically."""
    before = desk.view
    view = desk.type("r", lambda view: view.rolls > before.rolls or view.open != before.open)
    assert all(view.dice[die - 1] == before.dice[die - 1] for die in before.held)
    if is_automatic("handheld", view.dice, card.unfilled):
        card.enter(view.dice, "yahtzee")
    return view.rolls > 0


def play_turn(desk, card, turn):
    if not roll(desk, card):
        return
    if turn % 4 == 0:
        die = turn % 5 + 1
        desk.type(str(die), lambda view: view.held == (die,))
        if not roll(desk, card):
            return
    view = desk.type(ENTER, lambda view: view.roll_value is not None)
    if len(card.allowed(view.dice)) > 1:
        start = view.arrow
        view = desk.type(LEFT if turn % 3 else RIGHT, lambda view: view.arrow != start)
    assert view.roll_value == card.points(view.dice, view.arrow)
    card.enter(view.dice, view.arrow)
    desk.type(ENTER, lambda view: view.rolls == 0)


def test_a_turn_and_its_recording(desk, capsys):
    card = ScoreCard()
    play_turn(desk, card, 0)
    desk.until_the_terminal_shows_the_board()
    os.write(desk.keyboard, b"q")
    assert desk.status() == 0
    last = replay(capsys, desk.recording)[-1]
    assert (last["score"], last["open"]) == (card.total, card.unfilled)


@pytest.mark.slow
def test_a_whole_game(desk, capsys):
    card = ScoreCard()
    for turn in range(13):
        play_turn(desk, card, turn)
        assert (desk.view.score, list(desk.view.open)) == (card.total, card.unfilled)
        desk.until_the_terminal_shows_the_board()
    assert "GAME OVER" in desk.text

    desk.type("n", lambda view: len(view.open) == 13)
    desk.type("h", lambda view: view.high_score == card.total)
    os.write(desk.keyboard, b"q")
    assert desk.status() == 0
    # On a slow machine the high score's 2 s may end before the program does.
    assert card.total in [view["high_score"] for view in replay(capsys, desk.recording)[-2:]]


def test_the_boards_own_button_ends_the_recording(desk, capsys):
    dice = desk.type("r", lambda view: view.dice).dice
    desk.until(lambda: "roll" in desk.recording.read_text())
    desk.pins.design.set("btn_roll", 1)
    desk.until(lambda: "The recording ends here" in desk.text)
    os.write(desk.keyboard, b"q")
    assert desk.status() == 0
    assert [view["dice"] for view in replay(capsys, desk.recording)] == [list(dice)]


def test_a_pulled_cable_ends_it_with_a_message(desk):
    desk.unplug()
    assert desk.status() == 1
    assert "lost the board" in desk.text
    assert "Traceback" not in desk.text


@pytest.mark.parametrize("quit_first", [False, True])
def test_ctrl_c_drops_the_keys_that_wait(desk, quit_first):
    os.write(desk.keyboard, b"1" * 390)
    if quit_first:
        os.write(desk.keyboard, b"q")
        desk.until(lambda: "Ctrl-C drops them" in desk.text)
        desk.program.send_signal(signal.SIGINT)
    else:
        os.write(desk.keyboard, b"\x03")
    assert desk.status() == 130
    assert desk.presses < 390 / 2
    assert "Traceback" not in desk.text


def test_a_dumb_terminal_is_told_why_not():
    with launched(TERM="dumb") as terminal:
        assert terminal.exit_status() == 2
    assert terminal.raw.count(b"\n") == 1
    assert b"TERM is dumb" in terminal.raw


def test_a_board_is_reset_by_hand(desk):
    os.write(desk.keyboard, b"x")
    desk.until(lambda: "The cable cannot press RESET" in desk.text)
    assert desk.presses == 0
