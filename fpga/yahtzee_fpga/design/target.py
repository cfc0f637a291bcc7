"""A thing to build: a board, a game and a display, and the wires and the clock that they need."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from amaranth.lib import wiring

from yahtzee_hdl import Rules
from yahtzee_hdl.io.video import PIXEL_HZ

from ..board import Board
from ..clocks import ClockSource, Divided
from ..pins import site_of
from ..vendors.family import ICE40, family_of, fastest_hz
from .displays import DISPLAYS, Clock, Display, Setting
from .games import HANDHELD, Game
from .peripherals import Role, Wire

__all__ = ["Target"]


@dataclass(frozen=True)
class Target:
    """``rules`` of None are the game's own."""

    board: Board
    game: Game = HANDHELD
    display: Display = DISPLAYS["serial"]
    rules: Rules | None = None
    coach: bool = False

    @property
    def name(self) -> str:
        name = f"{self.board.name}-{self.game.name}-{self.display.name}"
        return f"{name}-coach" if self.coach else name

    @property
    def rule_set(self) -> Rules:
        return self.rules or self.game.rules

    @property
    def has_serial_link(self) -> bool:
        return self.display.serial_link and bool(self.board.pins("uart"))

    def gateware(self) -> wiring.Component:
        setting = Setting(self.clocks["game"], self.rule_set, self.coach, on_board=True)
        return self.display.gateware(self.game, setting)

    @cached_property
    def wires(self) -> list[Wire]:
        """The one table behind the build, the printed wiring and its picture."""
        platform = self.board.open()

        def placed(wires: Iterator[Wire]) -> list[Wire]:
            return [
                replace(wire, pin=replace(wire.pin, site=site_of(platform, wire.pin.site)))
                for wire in wires
            ]

        game = placed(self.game.wires(self.board, self.coach))
        display = placed(self.display.wires(self.board))
        idle = placed(self._idle_wires())
        if not self.has_serial_link:
            return game + display + idle
        # The link has every button, so those whose pins the display needs can be left out.
        taken = {wire.pin.site for wire in display}
        kept = [wire for wire in game if wire.role is not Role.SWITCH or wire.pin.site not in taken]
        return kept + display + placed(self._serial_wires()) + idle

    def _serial_wires(self) -> Iterator[Wire]:
        rx, tx = self.board.pins("uart")
        role, ends = (Role.ADAPTER, ("TX", "RX")) if self.board.uart else (Role.ON_BOARD, ("", ""))
        # The pull-up keeps the line idle while the far end has no power.
        yield Wire("RX", replace(rx, pull="up"), role, "rx", terminal=ends[0])
        yield Wire("TX", tx, role, "tx", terminal=ends[1])

    def _idle_wires(self) -> Iterator[Wire]:
        for pin in self.board.tied_high:
            yield Wire("HIGH", pin, Role.TIED_HIGH)
        for pin in self.board.pulled_up:
            yield Wire("PULL-UP", replace(pin, pull="up"), Role.PULLED_UP)

    @cached_property
    def clock_source(self) -> ClockSource | None:
        """What makes the game's clock, unless that is the board's own."""
        board, platform = self.board, self.board.open()
        family, own = family_of(platform), platform.default_clk_frequency

        if self.display.clock is Clock.PIXEL_AND_BIT:
            if family.hdmi is None:
                raise ValueError("its FPGA cannot send HDMI")
            return family.hdmi.of(platform)
        if self.display.clock is Clock.PIXEL:
            if board.video_pll and family is not ICE40:
                raise ValueError("video_pll is for an iCE40; leave it out")
            if board.video_pll:
                return board.video_pll
            halvings = _halvings(own, 1.01 * PIXEL_HZ)
            if own / (1 << halvings) < 0.99 * PIXEL_HZ:
                return family.pll.nearest(platform, PIXEL_HZ)
        elif board.pll_hz:
            return family.pll.nearest(platform, board.pll_hz)
        else:
            halvings = _halvings(own, fastest_hz(platform))
        return Divided(halvings) if halvings else None

    @property
    def clocks(self) -> dict[str, float]:
        """Every clock of the design, in Hz. ``game`` is always one."""
        own, source = self.board.open().default_clk_frequency, self.clock_source
        return {**source.clocks(own), "board": own} if source else {"game": own}


def _halvings(hz: float, most: float) -> int:
    """How often ``hz`` must be halved to be at ``most`` that."""
    return 0 if hz <= most else 1 + _halvings(hz / 2, most)
