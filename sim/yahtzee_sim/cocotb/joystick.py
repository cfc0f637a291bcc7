"""A hand on the table game's joystick."""

from enum import IntFlag
from typing import Any

from yahtzee_hdl.table.controls import JOYSTICK

from .contacts import ContactDriver

__all__ = ["Joystick", "JoystickDriver"]


class Joystick(IntFlag):
    """The bits of the ``joystick`` port, and after them the ``mute`` button."""

    UP = 1 << 0
    DOWN = 1 << 1
    LEFT = 1 << 2
    RIGHT = 1 << 3
    FIRE = 1 << 4
    MUTE = 1 << 5


class JoystickDriver(ContactDriver[Joystick]):
    """Drives the ``joystick`` and ``mute`` pins, as :class:`ContactDriver` does."""

    def __init__(self, dut: Any, *, bounce: float = 0.0, seed: int = 0) -> None:
        super().__init__([(dut.joystick, len(JOYSTICK)), (dut.mute, 1)], bounce=bounce, seed=seed)
