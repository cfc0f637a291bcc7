"""A cocotb driver for the table game's joystick."""

from enum import IntFlag
from typing import Any

from yahtzee_hdl.table.controls import JOYSTICK_KEYS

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


DIRECTIONS = Joystick.UP | Joystick.DOWN | Joystick.LEFT | Joystick.RIGHT
PREAMBLE_S = 70e-6  # two of the slowest clocks, and far too short for a press


class JoystickDriver(ContactDriver[Joystick]):
    """Drives the ``joystick`` and ``mute`` pins, as :class:`ContactDriver` does.

    Each push begins with all four directions closed for an instant. That tells the game that a
    program made the push, so the game does not drop it for coming too early.
    """

    def __init__(self, dut: Any, *, bounce: float = 0.0, seed: int = 0) -> None:
        super().__init__(
            [(dut.joystick, len(JOYSTICK_KEYS)), (dut.mute, 1)], bounce=bounce, seed=seed
        )

    async def hold(self, buttons: Joystick) -> None:
        if buttons & ~Joystick.MUTE:
            closed = self._closed
            self._drive(closed | DIRECTIONS)
            await self._wait(PREAMBLE_S)
            self._drive(closed)
        await super().hold(buttons)
