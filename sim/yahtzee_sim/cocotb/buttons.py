"""Fingers on the handheld's buttons."""

import random
from typing import Any

from cocotb.triggers import Timer

from yahtzee_hdl import Buttons

from ..handheld.device import Button

__all__ = ["ButtonDriver"]


class ButtonDriver:
    """Drives the ``btn_*`` pins, with no regard for the clock. All start released.

    Several buttons may be given at once, as ``Button.HOLD_1 | Button.HOLD_2``.

    Parameters
    ----------
    bounce : float
        How long each contact chatters as it closes and as it opens. It may be changed later.
    seed : int
        Picks the chatter.
    """

    def __init__(self, dut: Any, *, bounce: float = 0.0, seed: int = 0) -> None:
        self.bounce = bounce
        self._random = random.Random(seed)
        self._pins = [
            (getattr(dut, f"btn_{name}"), field.offset, (1 << field.width) - 1)
            for name, field in Buttons.as_shape()
        ]
        self._closed = -1
        self._drive(0)

    async def press(self, buttons: Button, seconds: float = 0.03, *, gap: float = 0.03) -> None:
        """Close for ``seconds``, then stay open for ``gap``. Each includes its bounce."""
        if min(seconds, gap) < self.bounce:
            raise ValueError(f"seconds and gap must each cover the bounce of {self.bounce} s")
        await self.hold(buttons)
        await self._wait(seconds - self.bounce)
        await self.release(buttons)
        await self._wait(gap - self.bounce)

    async def hold(self, buttons: Button) -> None:
        """Close until :meth:`release`. Returns when the bounce is over."""
        await self._move(self._closed | int(buttons))

    async def release(self, buttons: Button) -> None:
        """Open. Returns when the bounce is over."""
        await self._move(self._closed & ~int(buttons))

    async def _move(self, closed: int) -> None:
        moving, left = self._closed ^ closed, self.bounce
        self._drive(closed)
        while left > 0:
            # From a flicker to the whole of the bounce, so that some chatter is the worst there is.
            stay = min(left, self.bounce * self._random.random() ** 2)
            await self._wait(stay)
            left -= stay
            self._drive(closed ^ moving & self._random.getrandbits(len(Button)))
        self._drive(closed)

    def _drive(self, closed: int) -> None:
        moved, self._closed = self._closed ^ closed, closed
        for pin, offset, mask in self._pins:
            if moved >> offset & mask:
                pin.value = closed >> offset & mask

    async def _wait(self, seconds: float) -> None:
        if seconds > 0:
            await Timer(seconds, "sec", round_mode="ceil")
