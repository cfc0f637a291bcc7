"""What every engine offers: the harness, a virtual LCD, and the device interface on top."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from yahtzee_hdl.handheld.timebase import PHASE_HZ
from yahtzee_hdl.io.glass import PHASES

from ..device import Button, Picture
from ..harness import CLOCK_HZ

__all__ = ["FRAME_CYCLES", "Engine", "Leg", "Until", "cycles_of"]

FRAME_CYCLES = PHASES * CLOCK_HZ // PHASE_HZ


def cycles_of(seconds: float) -> int:
    return round(seconds * CLOCK_HZ)


class Until(IntEnum):
    """What may end a leg early, at the end of a steady frame."""

    NEVER = 0
    LIT = 1  # a prompt is lit, or the LCD is blank
    DARK = 2  # no prompt is lit


class Leg(NamedTuple):
    """A stretch of time with the same inputs."""

    cycles: int
    buttons: int = 0
    until: Until = Until.NEVER
    faces: int = 0  # loaded dice, as the harness takes them
    reset: bool = False


class Engine(ABC):
    """A simulated handheld at 1,024 Hz. It is a ``Device``."""

    #: The cycles run so far.
    cycle = 0
    #: Whether the LCD's last two frames agree.
    steady = False

    _buttons = 0
    _picture = 0
    _owed = 0.0  # less than a cycle

    def run(self, legs: Sequence[Leg]) -> list[Picture]:
        """Run the legs in order, and return the last trusted picture of each."""
        pictures = self._run(legs)
        self._picture = pictures[-1]
        return pictures

    @abstractmethod
    def _run(self, legs: Sequence[Leg]) -> list[Picture]:
        """As :meth:`run`; it also updates ``cycle`` and ``steady``."""

    def set_buttons(self, buttons: Button) -> None:
        self._buttons = int(buttons)

    def advance(self, seconds: float) -> None:
        cycles, self._owed = divmod(self._owed + seconds * CLOCK_HZ, 1)
        self.run([Leg(int(cycles), self._buttons)])

    def read(self) -> Picture | None:
        return self._picture if self.steady else None

    def close(self) -> None:  # noqa: B027
        """Most engines hold nothing."""
