"""The fingers and the eyes: pressing a device's buttons in real time, and watching its LCD."""

import threading
import time
from collections import deque
from typing import NamedTuple

from ..device import GAP_S, NEW_GAME_S, PRESS_S, Button, Device, Picture
from ..script.recorder import Recorder
from ..view import PROMPTS, View, read_view

__all__ = ["Player", "Press"]

SLICE_S = 0.02
MAX_LAG_S = 0.5  # after a longer stall, such as a suspended process, time is dropped
MAX_BUSY_S = 2


class Press(NamedTuple):
    button: Button
    long: bool = False


class Player:
    """Makes the queued presses in order, each once the game shows that it is ready, so that keys
    typed ahead are never lost. :meth:`run` has a thread to itself; the rest may be used from any.
    """

    def __init__(self, device: Device, recorder: Recorder | None = None) -> None:
        #: The last trusted picture.
        self.picture: Picture = 0
        #: The press that is being made.
        self.pressing: Press | None = None
        self._device, self._recorder = device, recorder
        self._queue: deque[Press] = deque()
        self._stopping = threading.Event()
        self._view = self._awake_view = View()
        self._due = 0.0

    def press(self, press: Press) -> None:
        self._queue.append(press)

    def stop(self) -> None:
        """Have :meth:`run` return, once it has hurried through the presses that are left."""
        self._stopping.set()

    @property
    def game_under_way(self) -> bool:
        """Whether a new game might lose something, once the queued presses have been made. A game
        that has slept since we met it might; and after game over, a roll is two presses away."""
        view, presses = self._awake_view, len(self._queue)
        return view.asleep or (bool(view.dice or presses) if view.open else presses > 1)

    def run(self) -> None:
        self._due = time.monotonic()
        try:
            self._pass(GAP_S + PRESS_S)
            self._await_ready()
            while self._queue or not self._stopping.is_set():
                if self._queue:
                    self._make(self._queue[0])
                    self._queue.popleft()
                else:
                    self._look()
        finally:
            if self._recorder:
                self._recorder.close(self._view)

    def _make(self, press: Press) -> None:
        before, self.pressing = self._view, press
        self._device.set_buttons(press.button)
        self._pass(NEW_GAME_S if press.long else PRESS_S)
        self._device.set_buttons(Button(0))
        self._pass(GAP_S)
        self.pressing = None
        self._await_ready()
        if self._recorder:
            self._recorder.note(press.button, press.long, before, self._view)

    def _await_ready(self) -> None:
        for _ in range(round(MAX_BUSY_S / SLICE_S)):
            if self._look():
                return

    def _pass(self, seconds: float) -> None:
        for _ in range(round(seconds / SLICE_S)):
            self._look()

    def _look(self) -> bool:
        """Let one slice of time pass. Returns whether the LCD is blank, or shows a prompt."""
        self._device.advance(SLICE_S)
        self._due = max(self._due + SLICE_S, time.monotonic() - MAX_LAG_S)
        self._stopping.wait(self._due - time.monotonic())

        picture = self._device.read()
        if picture is None:
            return False
        self.picture = picture
        if picture and not picture & PROMPTS:
            return False
        try:
            self._view = read_view(picture, picture)
        except ValueError:  # a board's self-test
            return True
        if picture:
            self._awake_view = self._view
        return True
