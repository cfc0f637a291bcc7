"""A thing to build: a board, a game and a display, and the wires and the clock that they need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from amaranth.lib import wiring

from yahtzee_hdl import HouseRules
from yahtzee_hdl.io.video import PIXEL_HZ
from yahtzee_parts.edition import Edition

from ..board import Board
from ..pins import site_of
from ..vendors import AnyFamily, family_of
from ..vendors.clocking import ClockSource, runs_on_oscillator
from ..vendors.family import OpenFamily
from ..vendors.ice40 import Ice40
from .displays import DISPLAYS, Clock, Display, Setting
from .games import HANDHELD, HINT, Game
from .peripherals import ADAPTER, PULLED_UP, TIED_HIGH, UART, Peripheral, Symbol, Wire

__all__ = ["Target"]


@dataclass(frozen=True)
class Target:
    """Rules that name no rule set get the game's own."""

    #: Whether the game has what only a board's has, such as the self-test.
    ON_BOARD: ClassVar[bool] = True

    board: Board
    game: Game = HANDHELD
    display: Display = DISPLAYS["serial"]
    edition: Edition = Edition()  # noqa: RUF009 (it is frozen)

    @property
    def name(self) -> str:
        name = f"{self.board.name}-{self.game.name}-{self.display.name}"
        return f"{name}-coach" if self.coach else name

    @property
    def rules(self) -> HouseRules:
        return HouseRules.of(self.edition.rules, self.game.rules)

    @property
    def coach(self) -> bool:
        return self.edition.coach

    @property
    def family(self) -> AnyFamily:
        return family_of(self.board.open())

    @property
    def has_serial_link(self) -> bool:
        return UART in self.display.peripherals and bool(self.board.pins("uart"))

    def gateware(self) -> wiring.Component:
        hz, digits = self.clocks["game"], self.board.digit_count
        setting = Setting(hz, replace(self.edition, rules=self.rules), self.ON_BOARD, digits)
        return self.display.gateware(self.game, setting)

    @property
    def notes(self) -> list[str]:
        """What its owner should know before trying it."""
        platform, source = self.board.open(), self.clock_source
        notes = [*self.board.notes]
        if source and (caution := source.caution(platform.default_clk_frequency)):
            notes.append(caution)
        if self.has_serial_link and runs_on_oscillator(platform):
            notes.append(
                "The serial link runs on the FPGA's internal oscillator, which can be 5 to 20% "
                "off. It bears about 3%, so it may garble."
            )
        if not isinstance(self.family, OpenFamily):
            notes.append(
                f"No vendor tool has run on this design: we have no {self.family.toolchain}. "
                "docs/lab-boards.md says what was checked without it."
            )
        return notes

    @cached_property
    def wires(self) -> list[Wire]:
        """The one table behind the build, the printed wiring and its picture."""
        game = [
            wire for wire in self._wire(self.game.peripherals) if self.coach or wire.net != HINT
        ]
        display = list(self._wire(self.display.peripherals))
        if self.has_serial_link:
            # The link has every button, so those whose pins the display needs can be left out.
            taken = {wire.pin.site for wire in display if wire.peripheral not in (UART, ADAPTER)}
            game = [
                wire
                for wire in game
                if wire.peripheral.symbol is not Symbol.SWITCH or wire.pin.site not in taken
            ]
        return [*game, *display, *self._wire([TIED_HIGH, PULLED_UP])]

    def _wire(self, peripherals: Sequence[Peripheral]) -> Iterator[Wire]:
        platform = self.board.open()
        for peripheral in peripherals:
            if peripheral is UART and self.board.uart:
                peripheral = ADAPTER
            pins = self.board.pins(peripheral.field)
            for wire in peripheral.fitted(pins).wires(pins):
                yield replace(wire, pin=replace(wire.pin, site=site_of(platform, wire.pin.site)))

    @cached_property
    def clock_source(self) -> ClockSource | None:
        """What makes the game's clock, unless that is the board's own."""
        board, platform = self.board, self.board.open()
        family, own = family_of(platform), platform.default_clk_frequency

        if self.display.clock is Clock.PIXEL_AND_BIT:
            if family.hdmi is None:
                raise ValueError("HDMI is set up only for the ECP5 and the Gowin GW1N-9C")
            return family.hdmi.of(platform)
        if self.display.clock is Clock.PIXEL:
            if board.video_pll and not isinstance(family, Ice40):
                raise ValueError("video_pll is for an iCE40; leave it out")
            if board.video_pll:
                return board.video_pll
            halvings = _halvings(own, 1.01 * PIXEL_HZ)
            if own / (1 << halvings) < 0.99 * PIXEL_HZ:
                return family.pll_for(platform, PIXEL_HZ)
        elif board.pll_hz:
            return family.pll_for(platform, board.pll_hz)
        else:
            halvings = _halvings(own, family.fastest_hz(platform))
        return family.divided(halvings) if halvings else None

    @property
    def clocks(self) -> dict[str, float]:
        """Every clock of the design, in Hz. ``game`` is always one."""
        own, source = self.board.open().default_clk_frequency, self.clock_source
        return {**source.clocks(own), "board": own} if source else {"game": own}


def _halvings(hz: float, most: float) -> int:
    """How often ``hz`` must be halved to be at ``most`` that."""
    return 0 if hz <= most else 1 + _halvings(hz / 2, most)
