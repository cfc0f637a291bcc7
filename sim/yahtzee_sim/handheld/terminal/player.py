"""Pressing a device's buttons in real time, and reading its LCD."""

import math
import threading
import time
from collections import deque
from contextlib import suppress
from typing import Protocol

from ..device import (
    BITS,
    BUSY_S,
    DARK_S,
    GAP_S,
    LONG_PRESS_S,
    PRESS_S,
    Button,
    ButtonPress,
    Device,
    Picture,
)
from ..engines.base import Engine, Stimulus
from ..saves import Save
from ..view import View, is_ready, read_view
from .keys import ON

__all__ = ["Observer", "Player"]

SLICE_S = PRESS_S / 2
#: The longest wait for a prompt: twice what the game needs, as a cable adds its delays.
READY_S = 2 * (BUSY_S + DARK_S)
POWER_UP_S = GAP_S + PRESS_S  # an LCD that has only just got power is blank
MAX_LAG_S = 0.5  # after a longer stall, such as a suspended process, time is dropped


class Observer(Protocol):
    """Follows a game as it is played, to record it or to save it."""

    #: Messages for the user, oldest first. The front end removes each one that it shows.
    notices: deque[str]

    def pressed(self, press: ButtonPress, before: View, after: View) -> None:
        """A press has been made, and the LCD has settled."""

    def saw(self, view: View) -> None:
        """This is the first view, or it has come with no press."""

    def close(self, last: View) -> None:
        """Play has ended."""


class Player:
    """Makes the queued presses in order, each once the game shows that it is ready, so that keys
    typed ahead are never lost. :meth:`run` has a thread to itself; the rest may be used from any.
    """

    def __init__(self, device: Device, observer: Observer | None = None) -> None:
        #: The last trusted picture.
        self.picture: Picture = 0
        #: The last one in which the game was ready: its prompts are lit, or it sleeps.
        self.ready_picture: Picture | None = None
        #: The press that is being made.
        self.pressing: ButtonPress | None = None
        #: Whether a new game could lose something. If the LCD has only been blank, assume so.
        self.game_under_way = True
        #: Whether :meth:`run` has read the LCD for the first time, and whether it has ended.
        self.started = self.ended = False
        self.device, self.observer = device, observer
        #: The game as of ``ready_picture``, for its review; None if the device is a board.
        self.game = self._save()
        self._queue: deque[ButtonPress] = deque()
        self._waking = False
        self._stopping = threading.Event()
        self._view = View()
        self._due, self._deadline = 0.0, math.inf

    def press(self, press: ButtonPress) -> None:
        self._queue.append(press)

    def wake(self) -> None:
        """Press ON. More calls before the game has woken add no press."""
        self._waking = True

    @property
    def asleep(self) -> bool:
        """Whether the LCD is blank, and no press is on its way."""
        return self.started and not self.ready_picture and not self._queue

    @property
    def waiting(self) -> int:
        """The number of presses whose result the LCD does not show yet."""
        return len(self._queue)

    def stop(self, *, within: float = math.inf) -> None:
        """Have :meth:`run` hurry through the presses that are left, and return. It begins none
        after ``within`` seconds."""
        self._deadline = min(self._deadline, time.monotonic() + within)
        self._stopping.set()

    def run(self) -> None:
        self._due = time.monotonic()
        try:
            self._pass(POWER_UP_S)
            self._await_ready()
            self.started = True
            self._tell_view()
            while self._goes_on():
                if self._waking:
                    self._make(ON)
                    self._waking = False
                elif self._queue:
                    self._make(self._queue[0])
                    self._queue.popleft()
                else:
                    before = self._view
                    self._look()
                    if self._view != before:
                        self._tell_view()
        finally:
            self.ended = True
            if self.observer:
                self.observer.close(self._view)

    def _goes_on(self) -> bool:
        wanted = bool(self._queue) or self._waking or not self._stopping.is_set()
        return wanted and time.monotonic() < self._deadline

    def _save(self) -> Save | None:
        return self.device.save() if isinstance(self.device, Engine) else None

    def _tell_view(self) -> None:
        if self.observer:
            self.observer.saw(self._view)

    def _make(self, press: ButtonPress) -> None:
        before, self.pressing = self._view, press
        if press.reset:
            assert isinstance(self.device, Engine)  # the serial link has no RESET
            self.device.run([Stimulus(1, reset=True)])
            self._pass(POWER_UP_S)
        else:
            self.device.set_buttons(press.button)
            self._pass(LONG_PRESS_S if press.long else PRESS_S)
            self.device.set_buttons(Button(0))
            self._pass(GAP_S)
        self.pressing = None
        self._await_ready()
        if self.observer:
            self.observer.pressed(press, before, self._view)

    def _await_ready(self) -> None:
        for _ in range(math.ceil(READY_S / SLICE_S)):
            if self._look():
                return

    def _pass(self, seconds: float) -> None:
        for _ in range(math.ceil(seconds / SLICE_S)):
            self._look()

    def _look(self) -> bool:
        """Let one slice of time pass. Returns whether the game is ready."""
        self.device.advance(SLICE_S)
        self._due = max(self._due + SLICE_S, time.monotonic() - MAX_LAG_S)
        self._stopping.wait(self._due - time.monotonic())

        if (picture := self.device.read()) is None:
            return False
        self.picture = picture
        if not is_ready(picture):
            return False
        with suppress(ValueError):  # a board's self-test is not a view of a game
            view = read_view(picture, picture)
            if view != self._view:
                self.game = self._save()
            self._view, self.ready_picture = view, picture
            if not self._view.asleep:
                over = picture & BITS["prompt.game-over"]
                self.game_under_way = bool(self._view.dice and not over)
        return True
