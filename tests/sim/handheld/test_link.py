"""`BoardHandheld` and the gateware at the two ends of a bad cable, in simulated time."""

import random
from collections import deque
from contextlib import closing

import pytest

from tests.needs import needs
from tests.sim.handheld.serial_board import CLOCK_HZ, power_up
from yahtzee_plumbing.errors import Failure
from yahtzee_sim.handheld import link
from yahtzee_sim.handheld.device import BITS, Button, lit_names
from yahtzee_sim.handheld.link import BoardHandheld, FrameReader
from yahtzee_sim.handheld.view import prompting, read_view

pytestmark = [pytest.mark.slow, needs("compiled")]


class Cable:
    """Stands for both the port and the clock. Bytes cross it in a bunch every `bunch_s`."""

    def __init__(self):
        self.pins, self.chance = power_up(), random.Random(0)
        self.bunch_s, self.damage, self.is_open = 0, 0, True
        self.to_host = self.to_board = bytes
        self.written = b""
        self._up, self._down, self._arrived = bytearray(), bytearray(), deque()
        self._next_bunch = 0

    def monotonic(self):
        return self.pins.design.cycle / CLOCK_HZ

    def wait(self, seconds):
        for _ in range(round(seconds / link.POLL_S)):
            self._up += self.pins.run(round(link.POLL_S * CLOCK_HZ))
            if self.monotonic() >= self._next_bunch:
                self._next_bunch = self.monotonic() + self.bunch_s * self.chance.uniform(0.5, 1.5)
                self._arrived.extend(self.to_host(self._damaged(self._up)))
                self.pins.send(self.to_board(self._damaged(self._down)))
                self._up, self._down = bytearray(), bytearray()

    def _damaged(self, data):
        kept = (byte for byte in data if self.chance.random() >= self.damage)
        return bytes(
            b ^ (self.chance.random() < self.damage) << self.chance.randrange(8) for b in kept
        )

    @property
    def in_waiting(self):
        return len(self._arrived)

    def read(self, size):
        if not self._arrived:
            self.wait(link.POLL_S)
        return bytes(self._arrived.popleft() for _ in range(min(size, len(self._arrived))))

    def write(self, data):
        self._down += data
        self.written += data

    def close(self):
        self.is_open = False


@pytest.fixture
def cable(monkeypatch):
    cable = Cable()
    monkeypatch.setattr(link, "time", cable)
    monkeypatch.setattr(link, "open_port", lambda port, timeout: cable)
    return cable


def look(board):
    """As the front end does: read until a prompt is lit."""
    for _ in range(200):
        board.advance(0.015)
        if prompting(board.read() or 0):
            return read_view(board.read(), board.read())
    raise AssertionError("no prompt")


def press(board, button, seconds=0.04):
    board.set_buttons(button)
    board.advance(seconds)
    board.set_buttons(Button(0))
    board.advance(0.04)
    return look(board)


def test_128_frames_a_second_and_each_can_be_read():
    pins = power_up()
    pins.send(link.encode_buttons(Button.ROLL))
    frames = FrameReader().feed(pins.run(CLOCK_HZ))
    assert len(frames) == 127  # the 128th starts as the second ends
    assert pins.framing_errors == 0
    assert sum(frame.echo for frame in frames) == 63  # half a second, less the first tick
    views = [read_view(frame.picture, frame.picture) for frame in frames]
    assert len({view.dice for view in views}) > 5


@pytest.mark.parametrize(("bunch_s", "damage"), [(0, 0), (0.1, 0), (0.016, 0.005)])
def test_each_press_acts_once_and_is_seen_at_once(cable, bunch_s, damage, full):
    cable.bunch_s, cable.damage = bunch_s, damage
    board, held = BoardHandheld("port"), set()
    assert press(board, Button.ROLL).rolls == 1
    for die in random.Random(1).choices(range(1, 6), k=100 if full else 8):
        held ^= {die}
        assert set(press(board, Button[f"HOLD_{die}"]).held) == held
    assert press(board, Button.NEW_GAME).rolls == 1
    assert press(board, Button.NEW_GAME, 1.3).rolls == 0


def test_presses_with_no_time_between_them_all_act(cable):
    board = BoardHandheld("port")
    press(board, Button.ROLL)
    for button in [Button.HOLD_1, Button.HOLD_2, Button.HOLD_1, Button.HOLD_5]:
        board.set_buttons(button)
        board.set_buttons(Button(0))
    assert look(board).held == (2, 5)


def test_attaches_in_the_middle_of_a_game_and_of_a_frame(cable):
    with closing(BoardHandheld("port")) as board:
        before = press(board, Button.ROLL)
    cable.wait(0.5)
    cable.read(cable.in_waiting - 20)
    assert look(BoardHandheld("port")) == before


def test_a_pulled_cable_leaves_no_button_down(cable):
    board = BoardHandheld("port")
    press(board, Button.ROLL)
    board.set_buttons(Button.NEW_GAME)
    board.advance(0.1)
    cable.wait(2)
    last = FrameReader().feed(cable.read(cable.in_waiting))[-1]
    assert (last.echo, read_view(last.picture, last.picture).rolls) == (0, 1)


@pytest.mark.parametrize("fault", ["the program stalls", "messages are lost"])
def test_a_press_that_lapses_is_not_made_again(cable, fault):
    board = BoardHandheld("port")
    press(board, Button.ROLL)
    board.set_buttons(Button.HOLD_3)
    board.advance(0.02)
    if fault == "the program stalls":
        cable.wait(3)
    else:
        cable.to_board = lambda data: b""
        board.advance(0.7)
        cable.to_board = bytes
    board.advance(0.1)
    assert press(board, Button.HOLD_1).held == (1, 3)


def test_the_self_test_is_a_full_picture(cable):
    cable.pins.design.set("btn_left", 1)
    board = BoardHandheld("port")
    cable.pins.design.set("btn_left", 0)
    board.advance(0.1)
    assert board.read() == sum(BITS.values())


def test_sleep_is_a_blank_picture(cable):
    board = BoardHandheld("port")
    cable.pins.design.run(31 * CLOCK_HZ)
    board.advance(0.1)
    assert board.read() == 0
    assert press(board, Button.NEW_GAME).score == 0


@pytest.mark.parametrize(
    ("to_host", "message"),
    [
        (lambda data: b"", "is silent"),
        (lambda data: data and b"login: \r\n", "something other than the game"),
        (lambda data: data.replace(b"Y1", b"Y3"), "version 3 .* 1 and 2"),
    ],
)
def test_a_stranger_is_named_and_sent_nothing(cable, to_host, message):
    cable.to_host, cable.bunch_s = to_host, 0.05
    with pytest.raises(Failure, match=message):
        BoardHandheld("port")
    assert (cable.written, cable.is_open) == (b"", False)


@pytest.mark.parametrize(("way", "message"), [("to_host", "silent"), ("to_board", "does not hear")])
def test_a_wire_that_breaks(cable, way, message):
    board = BoardHandheld("port")
    setattr(cable, way, lambda data: b"")
    with pytest.raises(Failure, match=message):
        press(board, Button.ROLL)


def test_version_2_carries_hint(cable):
    cable.pins = power_up(coach=True)
    board = BoardHandheld("port")
    assert board.coach
    press(board, Button.ROLL)
    press(board, Button.HINT)
    assert {name for name in lit_names(board.read()) if "prompt" in name} in (
        {"prompt.roll"},
        {"prompt.select"},
    )


class ReleasedBoard:
    """Stands for the port of a board that was flashed with the first release. The messages and
    the displays are those of its gateware, and must never be changed."""

    TURN = (
        ("", "000", "0038000000381F8000780000A0F8003F"),
        ("81 c0 81 c0", "001", "0038000020391F80307B8000A0FE403F"),
        ("84 c0 84 c0", "004", "0038000020391F80387B8000A0FE403F"),
        ("80 c2 80 c2", "080", "0038000020792D80187B8000A0FE6DBF"),
        ("80 c4 80 c4", "100", "0038000000392D8000FB8000A076405B"),
    )
    in_waiting, is_open = 41, True

    def __init__(self):
        self.frames, self.echo, self.display = 0, *self.TURN[0][1:]

    def monotonic(self):
        return self.frames / 128

    def read(self, size):
        self.frames += 1
        return f"Y1 {self.echo} {self.display}\r\n".encode()

    def write(self, data):
        answers = {message: answer for message, *answer in self.TURN}
        answers["80 c0 80 c0"] = ("000", self.display)
        self.echo, self.display = answers[data.hex(" ")]


def test_a_board_from_the_first_release_still_plays(monkeypatch):
    monkeypatch.setattr(link, "time", released := ReleasedBoard())
    monkeypatch.setattr(link, "open_port", lambda port, timeout: released)
    board = BoardHandheld("port")
    assert not board.coach
    assert press(board, Button.ROLL).dice == (1, 2, 4, 3, 1)
    assert press(board, Button.HOLD_2).held == (2,)
    assert press(board, Button.HINT).held == (2,)
    assert press(board, Button.RIGHT).roll_value == 2
    assert press(board, Button.SELECT).score == 2


def test_one_garbled_version_is_not_another_version():
    reader, frame = FrameReader(), b"Y1 000 " + b"0" * 32 + b"\r\n"
    assert reader.feed(frame.replace(b"Y1", b"Y3")) == []
    assert reader.other_version is None
    assert reader.feed(b"\x00junk" + frame) == [(1, 0, 0)]
