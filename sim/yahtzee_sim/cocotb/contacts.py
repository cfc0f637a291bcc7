"""A cocotb driver for any switches, with contact bounce."""

import random
from collections.abc import Sequence
from enum import IntFlag
from typing import Any, Generic, TypeVar

from cocotb.triggers import Timer

__all__ = ["ContactDriver"]

Contacts = TypeVar("Contacts", bound=IntFlag)


class ContactDriver(Generic[Contacts]):
    """Drives pins as switches would, asynchronously to the clock. All start open.

    Parameters
    ----------
    pins : sequence of (handle, width)
        The design's inputs, in the order of the contacts' bits.
    bounce : float
        How long each contact chatters as it closes and as it opens. It may be changed later.
    seed : int
        Seeds the random bounce.
    """

    def __init__(self, pins: Sequence[tuple[Any, int]], *, bounce: float, seed: int) -> None:
        self.bounce = bounce
        self._random = random.Random(seed)
        self._pins, self._count = pins, sum(width for _, width in pins)
        self._closed = -1
        self._drive(0)

    async def press(self, buttons: Contacts, seconds: float = 0.03, *, gap: float = 0.03) -> None:
        """Close for ``seconds``, then stay open for ``gap``. Each includes its bounce."""
        if min(seconds, gap) < self.bounce:
            raise ValueError(f"seconds and gap must each cover the bounce of {self.bounce} s")
        await self.hold(buttons)
        await self._wait(seconds - self.bounce)
        await self.release(buttons)
        await self._wait(gap - self.bounce)

    async def hold(self, buttons: Contacts) -> None:
        """Close until :meth:`release`. Returns when the bounce is over."""
        await self._move(self._closed | int(buttons))

    async def release(self, buttons: Contacts) -> None:
        """Open. Returns when the bounce is over."""
        await self._move(self._closed & ~int(buttons))

    async def _move(self, closed: int) -> None:
        moving, left = self._closed ^ closed, self.bounce
        self._drive(closed)
        while left > 0:
            # A level lasts from an instant to the whole bounce, so that the worst case occurs too.
            stay = min(left, self.bounce * self._random.random() ** 2)
            await self._wait(stay)
            left -= stay
            self._drive(closed ^ moving & self._random.getrandbits(self._count))
        self._drive(closed)

    def _drive(self, closed: int) -> None:
        moved, self._closed = self._closed ^ closed, closed
        for pin, width in self._pins:
            if moved % (1 << width):
                pin.value = closed % (1 << width)
            moved, closed = moved >> width, closed >> width

    async def _wait(self, seconds: float) -> None:
        if seconds > 0:
            await Timer(seconds, "sec", round_mode="ceil")
