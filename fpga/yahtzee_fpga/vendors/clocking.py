"""Clocks other than the board's own: a divider, and what every family's PLL has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

from amaranth import (
    Cat,
    ClockDomain,
    ClockSignal,
    DomainRenamer,
    Module,
    ResetSignal,
    Signal,
    Value,
)
from amaranth.build import Platform
from amaranth.hdl import ValueLike
from amaranth.lib.cdc import FFSynchronizer

__all__ = [
    "DIVIDED_CLOCK",
    "ClockSource",
    "Divided",
    "MadeClock",
    "Pll",
    "board_clock",
    "constrained",
    "global_buffer",
    "nearest",
    "runs_on_oscillator",
]


#: The register whose output is a divided clock. It is in the submodule ``divider``.
DIVIDED_CLOCK = "divided_clock"


class MadeClock(NamedTuple):
    clock: Value
    locked: ValueLike = 1
    reset: ValueLike = 0  # the platform's own


def constrained(m: Module, platform: Platform, name: str, clock: Value, hz: float) -> Signal:
    """``clock`` as the net ``NAME_clock``, which nextpnr must make run at ``hz``."""
    net = Signal(name=f"{name}_clock", attrs={"keep": 1})
    m.d.comb += net.eq(clock)
    platform.add_clock_constraint(net, hz)
    return net


def global_buffer(m: Module, clock: Value) -> None:
    """Ask for a clock from an oscillator or from logic to go on the global clock network. Not
    every nextpnr does that by itself, and the skew would break hold times."""
    m.d.comb += Signal(name="global_clock", attrs={"keep": 1, "CLOCK": "BUFG"}).eq(clock)


def runs_on_oscillator(platform: Platform) -> bool:
    """Whether its clock is the FPGA's internal oscillator, which has no pin."""
    return (platform.default_clk, 0) not in platform.resources


class ClockSource(ABC):
    """Makes the game's clock out of the board's."""

    @abstractmethod
    def output_hz(self, input_hz: float) -> float: ...

    @abstractmethod
    def make(self, m: Module, platform: Platform) -> MadeClock: ...

    def clocks(self, input_hz: float) -> dict[str, float]:
        """Each clock that it makes, by name."""
        return {"game": self.output_hz(input_hz)}

    def caution(self, input_hz: float) -> str | None:
        """A warning, if its settings are outside the data sheet's limits."""
        return None

    def constrained(self, m: Module, platform: Platform, clock: Value) -> Value:
        hz = self.output_hz(platform.default_clk_frequency)
        return constrained(m, platform, "game", clock, hz)

    def sync_domain(self, m: Module, platform: Platform) -> None:
        """Give ``m`` a ``sync`` domain that runs from this source.

        Its reset ends 512 clocks after the PLL locks, as an iCE40's block RAM reads zero for
        about 3 us after configuration.
        """
        made = self.make(m, platform)
        clock = self.constrained(m, platform, made.clock)

        m.domains.sync = ClockDomain()
        m.domains.start = ClockDomain(reset_less=True, local=True)
        locked, reset, count = Signal(), Signal(), Signal(10)
        m.submodules.lock = FFSynchronizer(Value.cast(made.locked), locked, o_domain="start")
        m.submodules.reset = FFSynchronizer(Value.cast(made.reset), reset, o_domain="start")
        with m.If(reset):
            m.d.start += count.eq(0)
        with m.Elif(locked & ~count[-1]):
            m.d.start += count.eq(count + 1)
        m.d.comb += [
            ClockSignal("start").eq(clock),
            ClockSignal().eq(clock),
            ResetSignal().eq(~count[-1]),
        ]


def board_clock(m: Module, platform: Platform) -> tuple[Signal, Signal]:
    """The board's clock and reset. They come from the platform's default domain, because the
    platform knows its clock pad or oscillator, and its reset button."""
    clock, reset = Signal(name="own_clock"), Signal(name="own_reset")
    own = platform.create_missing_domain("sync")
    own.d.comb += [clock.eq(ClockSignal()), reset.eq(ResetSignal(allow_reset_less=True))]
    m.submodules.own = DomainRenamer("own")(own)
    if runs_on_oscillator(platform):
        global_buffer(m, clock)
    return clock, reset


@dataclass(frozen=True)
class Divided(ClockSource):
    """The board's clock, halved ``halvings`` times."""

    halvings: int

    def output_hz(self, input_hz: float) -> float:
        return input_hz / (1 << self.halvings)

    def make(self, m: Module, platform: Platform) -> MadeClock:
        clock, reset = self.undivided(m, platform)
        m.domains.undivided = ClockDomain(reset_less=True, local=True)
        divided = Signal(name=DIVIDED_CLOCK)
        count = Cat(Signal(self.halvings - 1, name="clock_count"), divided)
        m.d.comb += ClockSignal("undivided").eq(clock)
        # A module of its own keeps the register's name, which the timing constraints refer to.
        m.submodules.divider = divider = Module()
        divider.d.undivided += count.eq(count + 1)
        return MadeClock(self.buffered(m, divided), reset=reset)

    def undivided(self, m: Module, platform: Platform) -> tuple[Value, ValueLike]:
        """The board's clock and reset."""
        return board_clock(m, platform)

    def buffered(self, m: Module, clock: Value) -> Value:
        global_buffer(m, clock)
        return clock


Source = TypeVar("Source", bound=ClockSource)


def nearest(sources: list[Source], platform: Platform, hz: float) -> Source:
    """The source whose output is nearest to ``hz``. Of equal ones, the first wins."""
    own = platform.default_clk_frequency
    if not sources:
        raise ValueError(f"its PLL cannot make {hz / 1e6:g} MHz from {own / 1e6:g}")
    return min(sources, key=lambda source: round(abs(source.output_hz(own) - hz)))


class Pll(ClockSource):
    @classmethod
    @abstractmethod
    def settings(cls, platform: Platform, hz: float) -> list[Self]:
        """The settings that may come near ``hz``, the safest first. All keep to the data sheet. If
        that is impossible, each has a ``caution``."""

    @classmethod
    def nearest(cls, platform: Platform, hz: float) -> Self:
        return nearest(cls.settings(platform, hz), platform, hz)
