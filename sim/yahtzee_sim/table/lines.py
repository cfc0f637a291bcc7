"""The far end of the table game's serial line: a simulation, or a board."""

import time
from collections.abc import Sequence
from typing import Protocol

from yahtzee_hdl.io.keyboard import SEQUENCE_S
from yahtzee_hdl.io.terminal import CLEAR
from yahtzee_plumbing.errors import Failure

from ..serial.port import open_port
from .harness import CLOCK_HZ
from .kept import KeptMatch
from .keys import REPAINT, ends_within_a_key
from .machine import TableMachine

__all__ = ["BoardLine", "Line", "SimulatedLine"]

SLICE = 1024  # cycles between looks at the keyboard
ANSWER_S = 2


class Line(Protocol):
    """Bytes both ways. What they mean is the gateware's business."""

    #: What the player should be told, so far.
    notices: Sequence[str]

    def send(self, data: bytes) -> None: ...

    def receive(self) -> bytes:
        """What has come, without waiting for long."""

    def patience(self) -> float | None:
        """Seconds until ``receive`` is due again; None is until something is sent."""

    def close(self) -> None: ...


class SimulatedLine:
    """The gateware on the compiled engine, whose match is saved in ``kept`` as it goes on.

    Its clock runs flat out to answer a key, in real time while it waits for a timer, and not at all
    while it waits for a person. So a seed and the same keys, pressed while the screen is still,
    give the same match.
    """

    def __init__(self, machine: TableMachine, kept: KeptMatch | None = None) -> None:
        self._machine, self._kept = machine, kept
        self._due = 0.0
        self._escape_until = 0  # the cycle at which the game has given up on a lone Esc
        self.notices: Sequence[str] = kept.notices if kept else ()
        self.send(REPAINT)  # or the player's first key would have to wait for one

    def send(self, data: bytes) -> None:
        self._machine.send(data)
        # If the clock stopped now, an O typed minutes later would still begin an arrow key.
        if self._escaping or ends_within_a_key(data):
            self._escape_until = self._machine.design.cycle + round(SEQUENCE_S * CLOCK_HZ) + SLICE

    @property
    def _escaping(self) -> bool:
        return self._machine.design.cycle < self._escape_until

    def receive(self) -> bytes:
        if self._machine.quiet and not self._escaping:
            return b""
        self._due = time.monotonic() + SLICE / CLOCK_HZ
        answer = self._machine.run(SLICE)
        if self._kept:
            self._kept.keep()
        return answer

    def patience(self) -> float | None:
        if self._escaping or self._machine.design.get("timed"):
            return max(0, self._due - time.monotonic())
        return None if self._machine.quiet else 0

    def close(self) -> None:
        if self._kept:
            self._machine.finish()
            self._kept.keep()


class BoardLine:
    """A board on a serial port. Raises ``Failure`` unless the table game answers there."""

    notices: Sequence[str] = ()

    def __init__(self, device: str) -> None:
        self._device = device
        self._port = open_port(device)
        self._early = b""
        try:
            self._greet()
        except BaseException:
            self.close()
            raise

    def _greet(self) -> None:
        self.send(REPAINT)
        deadline = time.monotonic() + ANSWER_S
        heard = b""
        while CLEAR not in heard:
            if time.monotonic() > deadline:
                raise Failure(
                    f"the table game does not answer on {self._device!r}\n"
                    "put it on the board with: yahtzee flash BOARD --game table"
                )
            time.sleep(self.patience())
            heard += self.receive()
        self._early = heard[heard.index(CLEAR) :]

    def send(self, data: bytes) -> None:
        try:
            self._port.write(data)
        except OSError:
            raise self._lost() from None

    def receive(self) -> bytes:
        early, self._early = self._early, b""
        try:
            return early + self._port.read(4096)
        except OSError:
            raise self._lost() from None

    def patience(self) -> float:
        return 0.01

    def close(self) -> None:
        self._port.close()

    def _lost(self) -> Failure:
        return Failure(f"lost the board on {self._device!r}; it keeps the match while it has power")
