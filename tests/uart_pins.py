"""The computer's end of a serial cable, on the pins of a simulated design."""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from yahtzee_sim.compiled import CompiledDesign

__all__ = ["UartPins"]


class UartPins:
    """Turns bytes into levels on a design's ``rx``, and levels on its ``tx`` into bytes (8N1).

    ``divisor`` is the clocks in a bit, and need not be whole. Clock the design only through
    :meth:`run`. ``framing_errors`` counts the bytes that were dropped for want of a stop bit.
    """

    def __init__(
        self, design: "CompiledDesign", divisor: float, *, rx: str = "rx", tx: str = "tx"
    ) -> None:
        self.design, self.divisor = design, divisor
        self.framing_errors = 0
        self._rx, self._tx = rx, tx
        self._outgoing: deque[tuple[int, int]] = deque()  # (cycle, level)
        self._free_at = design.cycle + divisor
        self._edges: deque[tuple[int, int]] = deque()
        self._level = 1  # before the first of the edges
        design.set(rx, 1)

    @property
    def sending(self) -> bool:
        """Whether some of what was sent has still to reach the design."""
        return self._free_at > self.design.cycle

    def send(self, data: bytes) -> None:
        """Queue ``data``; it goes out, byte upon byte, as :meth:`run` lets time pass."""
        self._free_at = max(self._free_at, self.design.cycle)
        for byte in data:
            for level in (0, *(byte >> bit & 1 for bit in range(8)), 1):
                self._outgoing.append((round(self._free_at), level))
                self._free_at += self.divisor

    def run(self, cycles: int, drive: Iterable[tuple[int, str, int]] = ()) -> bytes:
        """Clock the design, and return the bytes that it finished. ``drive`` is for other pins."""
        start = self.design.cycle
        changes = list(drive)
        while self._outgoing and self._outgoing[0][0] < start + cycles:
            cycle, level = self._outgoing.popleft()
            changes.append((cycle - start, self._rx, level))
        changes.sort(key=lambda change: change[0])
        for cycle, (level,) in self.design.run(cycles, drive=changes, watch=[self._tx]):
            self._edges.append((cycle, level))
        return self._decode()

    def _decode(self) -> bytes:
        received = bytearray()
        while self._edges:
            start, level = self._edges[0]
            if level or not self._level:  # only a falling edge starts a byte
                self._level_at(start)
            elif start + 9.5 * self.divisor >= self.design.cycle:
                break
            elif not self._level_at(start + 0.5 * self.divisor):
                bits = [self._level_at(start + (1.5 + n) * self.divisor) for n in range(9)]
                if bits.pop():
                    received.append(sum(bit << n for n, bit in enumerate(bits)))
                else:
                    self.framing_errors += 1
        return bytes(received)

    def _level_at(self, cycle: float) -> int:
        while self._edges and self._edges[0][0] <= cycle:
            self._level = self._edges.popleft()[1]
        return self._level
