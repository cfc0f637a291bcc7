"""A chip that is made to order, in place of an FPGA board, and a design for it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NoReturn

from yahtzee_hdl.io.uart import BAUD, MIN_DIVISOR
from yahtzee_plumbing.errors import UsageError

from ..board import Board
from ..peripherals import ADAPTER, BUTTONS, HDMI, UART
from ..pins import Pin
from ..wires import Symbol, Wire
from .games import HANDHELD
from .target import Target

__all__ = ["Chip", "ChipTarget"]

#: The slowest clock that can make the baud rate. Each doubling adds a bit to three dividers.
SERIAL_HZ = MIN_DIVISOR * BAUD
#: The chip's pads have no pull-ups, and a spare pin is usually low. So high means pressed.
_BUTTONS = replace(BUTTONS, far_end="a button to 3.3 V, and 10k to GND", symbol=Symbol.MODULE)


@dataclass(frozen=True, kw_only=True)
class Chip(Board):
    """It has no FPGA, and so no platform. Its carrier board can make any clock."""

    platform: str = ""
    maker: str
    tiles: Mapping[str, str]  # each display that it offers, and how many tiles to buy for it
    second_tx: Pin  # TX moves here when a display needs its usual pin
    pin_count: int


@dataclass(frozen=True)
class ChipTarget(Target):
    """Its gateware is that of ``export verilog``. It has no self-test, as area costs money."""

    ON_BOARD: ClassVar[bool] = False

    board: Chip

    @cached_property
    def platform(self) -> NoReturn:
        raise UsageError(
            f"the {self.board.title} is made in a factory, and has no bitstream to build or flash\n"
            "write the project to send there with: "
            f"yahtzee export project {self.board.name} -o DIR"
        )

    @property
    def tiles(self) -> str:
        return self.board.tiles[self.display.name]

    @property
    def notes(self) -> list[str]:
        return [*self.board.notes]

    @property
    def clocks(self) -> dict[str, float]:
        return {"game": self.display.export_hz if self.display.video else SERIAL_HZ}

    @cached_property
    def wires(self) -> list[Wire]:
        screens = [each for each in self.display.peripherals if each is not UART]
        screen = [wire for each in screens for wire in each.wires(self.pins(each))]
        rx, tx = self.board.uart
        if tx in (wire.pin for wire in screen):
            tx = self.board.second_tx
        return [*_BUTTONS.wires(self.board.buttons), *screen, *ADAPTER.wires([rx, tx])]

    @property
    def lack(self) -> str | None:
        """What this target needs and the chip does not have, if anything."""
        board, name = self.board, self.display.name
        if self.game is not HANDHELD:
            return f"block RAM, which the {self.game.name} game needs"
        if self.coach:
            return "block RAM, which the coach needs"
        if HDMI in self.display.peripherals:
            return f"PLL or serialisers, which {name} needs"
        if (needed := len(self.display.peripherals[0].nets)) > board.pin_count:
            return f"pins for {name}: that takes {needed}, and it has {board.pin_count}"
        if name not in board.tiles:
            return f"pinout for {name}"
        return None
