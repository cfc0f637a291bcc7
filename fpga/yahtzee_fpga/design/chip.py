"""A board that is a chip of its own, and a design for it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NoReturn

from yahtzee_hdl.io.uart import BAUD, MIN_DIVISOR
from yahtzee_plumbing.errors import UsageError

from ..board import Board
from ..pins import Pin
from .displays import Clock
from .games import HANDHELD
from .peripherals import ADAPTER, UART, Peripheral, Symbol, Wire
from .target import Target

__all__ = ["Chip", "ChipTarget"]

#: The slowest clock that makes the baud rate. Each doubling would add a bit to three dividers.
SERIAL_HZ = MIN_DIVISOR * BAUD


@dataclass(frozen=True, kw_only=True)
class Chip(Board):
    """It has no FPGA, and so no platform. Its board makes any clock.

    Parameters
    ----------
    maker : str
    tiles : dict
        Each display that it offers, and the room to buy for that.
    second_tx : Pin
        For a display that takes the pin of ``uart``'s TX.
    pin_count : int
    """

    platform: str = ""
    maker: str
    tiles: Mapping[str, str]
    second_tx: Pin
    pin_count: int

    def open(self) -> NoReturn:
        raise UsageError(
            f"the {self.title} is made in a factory, and has no bitstream to build or flash\n"
            f"write the project to send there with: yahtzee export project {self.name} -o DIR"
        )


@dataclass(frozen=True)
class ChipTarget(Target):
    """Its gateware is that of ``export verilog``. A self-test would cost area, and money."""

    ON_BOARD: ClassVar[bool] = False

    board: Chip

    @property
    def tiles(self) -> str:
        return self.board.tiles[self.display.name]

    @property
    def notes(self) -> list[str]:
        return [*self.board.notes]

    @property
    def clocks(self) -> dict[str, float]:
        return {"game": SERIAL_HZ if self.display.clock is Clock.ANY else self.display.export_hz}

    @cached_property
    def wires(self) -> list[Wire]:
        board, buttons = self.board, self.game.peripherals[0]
        screens = [each for each in self.display.peripherals if each is not UART]
        screen = [wire for each in screens for wire in each.wires(board.pins(each.field))]
        rx, tx = board.uart
        if tx in (wire.pin for wire in screen):
            tx = board.second_tx
        link = ADAPTER.wires([rx, tx])
        return [*_to_the_supply(buttons).wires(board.buttons), *screen, *link]

    @property
    def lack(self) -> str | None:
        """What the chip would need for it, and has not."""
        board, name = self.board, self.display.name
        if self.game is not HANDHELD:
            return f"block RAM, which the {self.game.name} game needs"
        if self.coach:
            return "block RAM, which the coach needs"
        if self.display.clock is Clock.PIXEL_AND_BIT:
            return f"PLL or serialisers, which {name} needs"
        if (needed := len(self.display.peripherals[0].nets)) > board.pin_count:
            return f"pins for {name}: that takes {needed}, and it has {board.pin_count}"
        if name not in board.tiles:
            return f"pinout for {name}"
        return None


def _to_the_supply(buttons: Peripheral) -> Peripheral:
    """The pads have no pull-ups, and a spare pin is usually low. So low is not pressed."""
    return replace(buttons, far_end="a button to 3.3 V, and 10k to GND", symbol=Symbol.MODULE)
