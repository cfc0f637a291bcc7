"""The far end of the table game's serial line: a simulation, or a board."""

import time
from collections.abc import Sequence
from typing import Protocol

from yahtzee_hdl.io.terminal import CLEAR
from yahtzee_plumbing.errors import Failure

from ..host.serial_port import open_port
from .harness import CLOCK_HZ
from .kept import KeptMatch
from .keys import FINAL_KEY, REPAINT
from .machine import TableMachine

__all__ = ["BoardLine", "Line", "SimulatedLine"]

SLICE = 1024  # cycles between looks at the keyboard
ANSWER_S = 2
#: A board sends nothing while its screen is still, so after this long it is asked to repaint.
STILL_S = 3
SILENT = "The board does not answer. Check its power and its cable; Ctrl-C quits."


class Line(Protocol):
    """Carries bytes to and from the game, without reading them."""

    #: The messages for the player so far.
    notices: Sequence[str]

    def send(self, data: bytes) -> None:
        """Send whole keys only, because a simulation's clock may stop after any call."""

    def receive(self) -> bytes:
        """The bytes that have arrived. It does not wait long."""

    def patience(self) -> float | None:
        """Seconds until ``receive`` should be called again. None means after the next ``send``."""

    def close(self) -> None: ...


class SimulatedLine:
    """The gateware on the compiled engine, whose match is saved in ``kept`` as it goes on.

    Its clock runs at full speed to answer a key, in real time while it waits for a timer, and not
    at all while it waits for a person. So a seed and the same keys, pressed while the screen is
    still, give the same match.
    """

    def __init__(self, machine: TableMachine, kept: KeptMatch | None = None) -> None:
        self._machine, self._kept = machine, kept
        self._due = 0.0
        self.notices: Sequence[str] = kept.notices if kept else ()
        self.send(REPAINT)  # now, so that the player's first key does not wait for it

    def send(self, data: bytes) -> None:
        stale = self._kept and self._kept.catch_up()
        if not (stale and FINAL_KEY.search(data)):  # such a key was meant for the old screen
            self._machine.send(data)

    def receive(self) -> bytes:
        if self._machine.quiet:
            return b""
        self._due = time.monotonic() + SLICE / CLOCK_HZ
        answer = self._machine.run(SLICE)
        if self._kept:
            self._kept.keep()
        return answer

    def patience(self) -> float | None:
        if self._machine.design.get("timed"):
            return max(0, self._due - time.monotonic())
        return None if self._machine.quiet else 0

    def close(self) -> None:
        if self._kept:
            self._machine.finish()
            self._kept.keep()


class BoardLine:
    """A board on a serial port. Raises ``Failure`` unless the table game answers there. While
    it is silent later on, there is a notice."""

    def __init__(self, device: str) -> None:
        self._device = device
        self._port = open_port(device)
        self.notices: Sequence[str] = ()
        self._heard = b""  # and not yet passed on
        self._asked = False  # for a repaint, as a sign of life
        try:
            self._greet()
        except BaseException:
            self.close()
            raise
        self._due = time.monotonic() + STILL_S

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
            heard += self._read()
        self._heard = heard[heard.index(CLEAR) :]

    def send(self, data: bytes) -> None:
        try:
            self._port.write(data)
        except OSError:
            raise self._lost() from None

    def receive(self) -> bytes:
        self._heard += self._read()
        if len(self._heard) >= (len(CLEAR) if self._asked else 1):
            heard, self._heard = self._heard, b""
            if self.notices:
                self.send(REPAINT)  # which wipes the notice
            elif self._asked:
                heard = heard.removeprefix(CLEAR)  # or the screen would flicker
            self.notices, self._asked, self._due = (), False, time.monotonic() + STILL_S
            return heard
        if time.monotonic() > self._due:
            self.notices = [SILENT] if self._asked else ()
            self.send(REPAINT)
            self._asked, self._due = True, time.monotonic() + ANSWER_S
        return b""

    def _read(self) -> bytes:
        try:
            return self._port.read(4096)
        except OSError:
            raise self._lost() from None

    def patience(self) -> float:
        return 0.01

    def close(self) -> None:
        self._port.close()

    def _lost(self) -> Failure:
        return Failure(f"lost the board on {self._device!r}; it keeps the match while it has power")
