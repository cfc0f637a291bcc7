"""A cocotb monitor for the handheld's LCD pins."""

from bisect import bisect
from collections.abc import Callable
from typing import Any

import cocotb
from cocotb.simtime import convert, get_sim_time
from cocotb.triggers import Timer

from yahtzee_hdl.io.glass import PHASES

from ..handheld.device import Picture
from ..handheld.lcd import Frames, Pins, picture_of
from ..handheld.view import View, is_ready, prompting, read_view

__all__ = ["LcdMonitor"]

_SLOWEST_FRAME = 1 / 30


class LcdMonitor:
    """Records ``com``, ``com_oe`` and ``seg``, and reads them as glass would, at any clock.

    Start it after the reset: a pin that is X or Z fails the test.

    Attributes
    ----------
    changes : list of (time, (com, com_oe, seg))
        The pins, at each change.
    pictures : list of (time, picture)
        Each picture that two frames in a row agreed on, with the start of the first. Bit
        ``32 * com + seg`` is set for a lit segment. It is up to date after a call of a method.
    """

    def __init__(self, dut: Any) -> None:
        self.changes: list[tuple[float, Pins]] = []
        self.pictures: list[tuple[float, Picture]] = []
        self._read = 1  # changes before this one have been cut into frames
        self._starts = (0, 0)  # the changes that began the last whole frame and the present one
        self._frames = Frames()
        self._steady_from = -1.0  # when the last two frames began, if they agreed
        self._listen(dut)

    async def view(self, timeout: float = 1.5) -> View:
        """Wait until the game is ready or asleep, watch one flash, and read the display."""
        return read_view(*await self.flash(timeout))

    async def flash(self, timeout: float = 1.5) -> tuple[Picture, Picture]:
        """The pictures of a flash's lit half and of the dark half after it; 0 while asleep."""
        deadline = self._now() + timeout
        lit = await self._until(is_ready, deadline, "nothing flashed")
        dark = lit and await self._until(
            lambda p: not prompting(p), deadline, "a prompt stayed lit"
        )
        return lit, dark

    async def picture(self, timeout: float = 1.5) -> Picture:
        """The next picture that two whole frames agree on."""
        return await self._until(lambda _: True, self._now() + timeout, "no two frames agreed")

    async def _until(self, wanted: Callable[[Picture], bool], deadline: float, why: str) -> Picture:
        start = self._now()
        while self._now() < deadline:
            await self._wait(_SLOWEST_FRAME)
            self._catch_up()
            if self._steady_from >= start and wanted(picture := self.pictures[-1][1]):
                return picture
        raise AssertionError(f"the LCD did not settle in time: {why}")

    def _catch_up(self) -> None:
        """Cut the changes so far into frames. One begins when common 0 is driven alone."""
        changes, now = self.changes, self._now()
        end = len(changes) - (changes[-1][0] == now)  # this instant's pins may yet change
        for index in range(self._read, end):
            (then, before), (time, pins) = changes[index - 1], changes[index]
            if time - then > 2 * _SLOWEST_FRAME:
                self._still(index - 1, time)
            if pins[1] == 1 != before[1]:
                self._frame_ends(index)
        self._read = max(self._read, end)
        if now - changes[-1][0] > 2 * _SLOWEST_FRAME:
            self._still(len(changes) - 1, now)

    def _frame_ends(self, end: int) -> None:
        """Sample the middle of each phase."""
        previous, first = self._starts
        times = [time for time, _ in self.changes[first : end + 1]]
        phase = (times[-1] - times[0]) / PHASES
        middles = (bisect(times, times[0] + (n + 0.5) * phase) - 1 for n in range(PHASES))
        self._starts, self._steady_from = (first, end), -1.0
        if self._frames.take(tuple(self.changes[first + n][1] for n in middles)):
            self._steady_from = self.changes[previous][0]
            self._show(self._steady_from, self._frames.picture)

    def _still(self, index: int, until: float) -> None:
        """The pins have not moved for two frames: the glass is blank, or its scan is frozen."""
        time, pins = self.changes[index]
        self._show(time, picture_of((pins,)))
        self._steady_from, self._frames = until - 2 * _SLOWEST_FRAME, Frames()

    def _show(self, time: float, picture: Picture) -> None:
        if not self.pictures or picture != self.pictures[-1][1]:
            self.pictures.append((time, picture))

    def _listen(self, dut: Any) -> None:
        ports = (dut.com, dut.com_oe, dut.seg)
        values = [int(port.value) for port in ports]
        self._step = convert(1, "step", to="sec")
        self.changes.append((self._now(), (values[0], values[1], values[2])))

        async def follow(index: int) -> None:
            port, change = ports[index], ports[index].value_change
            while True:
                await change
                values[index] = int(port.value)
                time = self._now()
                if self.changes[-1][0] == time:  # keep only what an instant ends with
                    self.changes.pop()
                self.changes.append((time, (values[0], values[1], values[2])))

        for index in range(len(ports)):
            cocotb.start_soon(follow(index))

    def _now(self) -> float:
        return get_sim_time() * self._step

    async def _wait(self, seconds: float) -> None:
        await Timer(seconds, "sec", round_mode="ceil")
