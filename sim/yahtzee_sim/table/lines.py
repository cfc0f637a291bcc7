"""The far end of the table game's serial line: a simulation, or a board."""

import time
from typing import Protocol

from yahtzee_fpga.plumbing.errors import Failure
from yahtzee_hdl import Rules
from yahtzee_hdl.io.terminal import CLEAR

from ..compiled import CompiledDesign
from ..dice import lfsr_seed
from ..serial.pins import UartPins
from ..serial.port import open_port
from .harness import CLOCK_HZ, DIVISOR, TableHarness

__all__ = ["REPAINT", "BoardTable", "Line", "SimulatedTable"]

SLICE = 1024  # cycles between looks at the keyboard
REPAINT = b"\x0c"
ANSWER_S = 2


class Line(Protocol):
    """Bytes both ways. What they mean is the gateware's business."""

    def send(self, data: bytes) -> None: ...

    def receive(self) -> bytes:
        """What has come, without waiting for long."""

    def patience(self) -> float | None:
        """Seconds until ``receive`` is due again; None is until something is sent."""

    def close(self) -> None: ...


class SimulatedTable:
    """The gateware on the compiled engine.

    Its clock runs flat out to answer a key, in real time while the dice tumble, and not at all
    while it waits. So a seed and the same keys, pressed with the dice at rest, give the same game.
    """

    def __init__(self, design: CompiledDesign, seed: int) -> None:
        self.design = design
        design.set("seed", lfsr_seed(seed))
        design.reset()
        self.pins = UartPins(design, DIVISOR)
        self._due = 0.0

    @classmethod
    def build(cls, rules: Rules, seed: int) -> "SimulatedTable":
        table = cls(CompiledDesign(TableHarness(rules)), seed)
        table.send(REPAINT)  # or the player's first key would have to wait for one
        return table

    @property
    def quiet(self) -> bool:
        """Whether all that was sent has been answered in full."""
        return not self.pins.sending and bool(self.design.get("quiet"))

    def send(self, data: bytes) -> None:
        self.pins.send(data)

    def receive(self) -> bytes:
        if self.quiet:
            return b""
        self._due = time.monotonic() + SLICE / CLOCK_HZ
        return self.pins.run(SLICE)

    def patience(self) -> float | None:
        if self.quiet:
            return None
        return max(0, self._due - time.monotonic()) if self.design.get("animating") else 0

    def close(self) -> None:
        pass


class BoardTable:
    """A board on a serial port. Raises ``Failure`` unless the table game answers there."""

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
