"""A terminal on the table game's serial pins."""

from collections.abc import Callable
from typing import Any

import cocotb
import pyte
from cocotb.simtime import get_sim_time
from cocotb.triggers import FallingEdge, Timer

from yahtzee_hdl.io.characters import COLUMNS, ROWS
from yahtzee_hdl.io.keyboard import PREAMBLE
from yahtzee_hdl.io.uart import BAUD

from ..table.keys import to_ascii

__all__ = ["ScreenMonitor"]

_LOOK_S = 0.005


class ScreenMonitor:
    """Reads ``tx`` as a terminal would, and keeps ``rx`` idle except while it types.

    Make it before the reset, as the game draws its screen at once. A byte without its stop bit
    fails the test.
    """

    def __init__(self, dut: Any, *, baud: int = BAUD) -> None:
        if not baud > 0:
            raise ValueError(f"baud must be positive, not {baud!r}")
        self._dut, self._bit_s = dut, 1 / baud
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._heard_at = 0.0
        dut.rx.value = 1
        cocotb.start_soon(self._listen())

    @property
    def rows(self) -> list[str]:
        """What has been drawn so far: 24 rows of 40 characters."""
        return self._screen.display

    async def shows(self, text: str, timeout: float = 2) -> list[str]:
        """Wait until a row holds ``text``, and return the rows. The rest may be still to come."""
        return await self._until(
            lambda: any(text in row for row in self.rows), timeout, f"never showed {text!r}"
        )

    async def still(self, seconds: float = 0.2, timeout: float = 5) -> list[str]:
        """Wait until nothing has been drawn for ``seconds``, and return the rows."""
        start = _now()
        return await self._until(
            lambda: _now() - max(start, self._heard_at) >= seconds, timeout, "did not come to rest"
        )

    async def type(self, keys: str) -> None:
        """Send ``keys`` to ``rx``. Returns once the last is sent, and waits for no answer.

        They are marked as sent by a program, so the game drops none for coming too early.
        """
        for byte in PREAMBLE + to_ascii(keys):
            for level in (0, *(byte >> place & 1 for place in range(8)), 1):
                self._dut.rx.value = level
                await _wait(self._bit_s)

    async def _until(self, reached: Callable[[], bool], timeout: float, why: str) -> list[str]:
        deadline = _now() + timeout
        while not reached():
            if _now() >= deadline:
                raise AssertionError("\n".join([f"the screen {why}:", *self.rows]))
            await _wait(_LOOK_S)
        return self.rows

    async def _listen(self) -> None:
        tx, feed = self._dut.tx, pyte.ByteStream(self._screen).feed
        half_bit, bit = _wait(self._bit_s / 2), _wait(self._bit_s)
        while True:
            await FallingEdge(tx)
            await half_bit
            if tx.value != 0:  # a glitch, as at power-up
                continue
            frame = 0
            for place in range(9):
                await bit
                frame |= int(tx.value) << place
            stop_bit, byte = divmod(frame, 1 << 8)
            if not stop_bit:
                raise AssertionError("a byte on tx has no stop bit: are the clock and baud right?")
            feed(bytes([byte]))
            self._heard_at = _now()


def _now() -> float:
    return get_sim_time("sec")


def _wait(seconds: float) -> Timer:
    return Timer(seconds, "sec", round_mode="round")
