"""A thing to build: a board, a game and a display, and the wires and the clock that they need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from amaranth.build import Platform
from amaranth.lib import wiring

from yahtzee_hdl import HouseRules
from yahtzee_hdl.io.video import PIXEL_HZ
from yahtzee_parts.edition import Edition
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError

from ..board import Board
from ..peripherals import ADAPTER, HDMI, HINT_NET, PULLED_UP, TIED_HIGH, UART, count_digits
from ..pins import resource, site_of
from ..vendors import AnyFamily, family_of, open_platform
from ..vendors.clocking import ClockSource, runs_on_oscillator
from ..vendors.family import OpenFamily
from ..vendors.ice40 import Ice40, Ice40Clock
from ..wires import Peripheral, Symbol, Wire
from .displays import DISPLAYS, DisplayKind, Setting
from .games import HANDHELD, Game
from .gateware import make_gateware

__all__ = ["Target"]


@dataclass(frozen=True)
class Target:
    """If the edition's rules name no rule set, the game's default is used."""

    ON_BOARD: ClassVar[bool] = True  # see Setting

    board: Board
    game: Game = HANDHELD
    display: DisplayKind = DISPLAYS["serial"]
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

    @cached_property
    def platform(self) -> Platform:
        """Only for reading. A build uses up a platform, so it opens a new one."""
        return open_platform(self.board)

    @property
    def family(self) -> AnyFamily:
        return family_of(self.platform)

    @property
    def digit_count(self) -> int:
        return count_digits(self.board.digits, self.board.digit_enables)

    def pins(self, peripheral: Peripheral) -> Any:
        """The board's field for ``peripheral``. An empty ``uart`` is taken from the platform."""
        if peripheral is UART and not self.board.uart:
            pins = resource(self.platform, "uart", "rx", "tx")[:2]
            return pins if len(pins) == 2 else []
        return getattr(self.board, peripheral.field)

    @property
    def has_display_pins(self) -> bool:
        return bool(self.pins(self.display.peripherals[0]))

    @property
    def has_serial_link(self) -> bool:
        return UART in self.display.peripherals and bool(self.pins(UART))

    def gateware(self) -> wiring.Component:
        """The game. Raises ``UsageError`` for a user's glass driver that would harm the glass."""
        edition = replace(self.edition, rules=self.rules)
        driver = edition.glass if "glass" in self.display.parts(self.game) else None
        if driver and not SOCKETS["glass"].verdict_on(driver, edition.rules).marks["dc"]:
            raise UsageError(
                "your glass driver fails the test for a DC voltage, which would destroy the glass\n"
                "`yahtzee check glass FILE` shows the fault"
            )
        setting = Setting(self.clocks["game"], edition, self.ON_BOARD, self.digit_count)
        return make_gateware(self.game, self.display, setting)

    @property
    def notes(self) -> list[str]:
        """What the board's owner should know before trying it."""
        notes, source = [*self.board.notes], self.clock_source
        if source and (caution := source.caution(self.platform.default_clk_frequency)):
            notes.append(caution)
        if self.has_serial_link and runs_on_oscillator(self.platform):
            notes.append(
                "The serial link runs on the FPGA's internal oscillator, which can be 5 to 20% "
                "off. The link allows only about 3%, so its text may be garbled."
            )
        if not isinstance(self.family, OpenFamily):
            notes.append(
                f"No vendor tool has run on this design: we have no {self.family.toolchain}. "
                "docs/lab-boards.md says what was checked without it."
            )
        return notes

    @cached_property
    def wires(self) -> list[Wire]:
        """Every wire. The build, the printed wiring and its picture all read this list."""
        game = [w for w in self._wire(self.game.peripherals) if self.coach or w.net != HINT_NET]
        display = list(self._wire(self.display.peripherals))
        if self.has_serial_link:
            # The link can press every button, so a button may give up its pin to the display.
            taken = {wire.pin.site for wire in display if wire.peripheral not in (UART, ADAPTER)}
            game = [
                wire
                for wire in game
                if wire.peripheral.symbol is not Symbol.SWITCH or wire.pin.site not in taken
            ]
        return [*game, *display, *self._wire([TIED_HIGH, PULLED_UP])]

    def _wire(self, peripherals: Sequence[Peripheral]) -> Iterator[Wire]:
        for peripheral in peripherals:
            if peripheral is UART and self.board.uart:
                peripheral = ADAPTER
            pins = self.pins(peripheral)
            for wire in peripheral.fitted(pins).wires(pins):
                site = site_of(self.platform, wire.pin.site)
                yield replace(wire, pin=replace(wire.pin, site=site))

    @cached_property
    def clock_source(self) -> ClockSource | None:
        """What makes the game's clock. None means that the game runs on the board's own clock."""
        board, platform, family = self.board, self.platform, self.family
        own = platform.default_clk_frequency

        if HDMI in self.display.peripherals:
            if family.hdmi is None:
                raise ValueError("HDMI is set up only for the ECP5 and the Gowin GW1N-9C")
            return family.hdmi.of(platform)
        if self.display.video:
            if board.video_pll and not isinstance(family, Ice40):
                raise ValueError("video_pll is for an iCE40; leave it out")
            if board.video_pll:
                return Ice40Clock(board.video_pll)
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
        """Every clock of the design, in Hz. One of them is always called ``game``."""
        own, source = self.platform.default_clk_frequency, self.clock_source
        return {**source.clocks(own), "board": own} if source else {"game": own}


def _halvings(hz: float, most: float) -> int:
    """How many times ``hz`` must be halved to be no more than ``most``."""
    return 0 if hz <= most else 1 + _halvings(hz / 2, most)
