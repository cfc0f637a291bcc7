"""Clocks other than the board's own: a divider, and each family's PLL."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import product
from math import ceil
from typing import NamedTuple, Self, TypeVar

from amaranth import (
    ClockDomain,
    ClockSignal,
    Const,
    DomainRenamer,
    Instance,
    Module,
    ResetSignal,
    Signal,
    Value,
)
from amaranth.build import Platform
from amaranth.hdl import ValueLike
from amaranth.lib.cdc import FFSynchronizer

from .checks import require
from .pins import resource

__all__ = [
    "GOWIN_OSCILLATOR",
    "ClockSource",
    "Divided",
    "Ecp5Pll",
    "GowinPll",
    "Ice40Pll",
    "MadeClock",
    "Pll",
    "constrained",
    "nearest",
    "spread",
]

GOWIN_OSCILLATOR = "OSC"  # as a platform's `default_clk`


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


def spread(m: Module, clock: Value) -> None:
    """Have ``clock`` carried by the clock network. nextpnr sees to that itself, except on a Gowin
    for a clock from the oscillator or from logic, whose skew then breaks hold times."""
    m.d.comb += Signal(name="spread_clock", attrs={"keep": 1, "CLOCK": "BUFG"}).eq(clock)


class ClockSource(ABC):
    """Makes the game's clock out of the board's."""

    @abstractmethod
    def output_hz(self, input_hz: float) -> float: ...

    @abstractmethod
    def make(self, m: Module, platform: Platform) -> MadeClock: ...

    def clocks(self, input_hz: float) -> dict[str, float]:
        """Each clock that it makes, by name."""
        return {"game": self.output_hz(input_hz)}

    def sync_domain(self, m: Module, platform: Platform) -> None:
        """Give ``m`` a ``sync`` domain that runs from this source.

        It leaves reset 512 clocks after the lock, as an iCE40's block RAM reads zero for about
        3 us after configuration.
        """
        made, hz = self.make(m, platform), self.output_hz(platform.default_clk_frequency)
        clock = constrained(m, platform, "game", made.clock, hz)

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


def _own_clock(m: Module, platform: Platform) -> tuple[Signal, Signal]:
    """The clock and reset of the domain that the platform would have given the game. It knows
    the pad or the oscillator, and the reset button."""
    clock, reset = Signal(name="own_clock"), Signal(name="own_reset")
    own = platform.create_missing_domain("sync")
    own.d.comb += [clock.eq(ClockSignal()), reset.eq(ResetSignal(allow_reset_less=True))]
    m.submodules.own = DomainRenamer("own")(own)
    if platform.default_clk == GOWIN_OSCILLATOR:
        spread(m, clock)
    return clock, reset


@dataclass(frozen=True)
class Divided(ClockSource):
    """The board's clock, halved ``halvings`` times."""

    halvings: int

    def output_hz(self, input_hz: float) -> float:
        return input_hz / (1 << self.halvings)

    def make(self, m: Module, platform: Platform) -> MadeClock:
        clock, reset = _own_clock(m, platform)
        m.domains.undivided = ClockDomain(reset_less=True, local=True)
        count = Signal(self.halvings)
        m.d.comb += ClockSignal("undivided").eq(clock)
        m.d.undivided += count.eq(count + 1)
        spread(m, count[-1])
        return MadeClock(count[-1], reset=reset)


Source = TypeVar("Source", bound=ClockSource)


def nearest(sources: list[Source], platform: Platform, hz: float) -> Source:
    """The first of those that come nearest to ``hz``."""
    own = platform.default_clk_frequency
    if not sources:
        raise ValueError(f"its PLL cannot make {hz / 1e6:g} MHz from {own / 1e6:g}")
    return min(sources, key=lambda source: round(abs(source.output_hz(own) - hz)))


class Pll(ClockSource):
    @classmethod
    @abstractmethod
    def settings(cls, platform: Platform, hz: float) -> list[Self]:
        """Those that keep to the data sheet and may come near ``hz``, the soundest first."""

    @classmethod
    def nearest(cls, platform: Platform, hz: float) -> Self:
        return nearest(cls.settings(platform, hz), platform, hz)


@dataclass(frozen=True, kw_only=True)
class Ice40Pll(Pll):
    """An iCE40's PLL. ``icepll`` works out the settings.

    With ``pad``, the clock comes in on the PLL's own pin, which then serves nothing else.
    """

    divr: int
    divf: int
    divq: int
    filter_range: int
    pad: bool = True

    def __post_init__(self) -> None:
        for name, top in {"divr": 15, "divf": 127, "divq": 7, "filter_range": 7}.items():
            value = getattr(self, name)
            fits = isinstance(value, int) and 0 <= value <= top
            require(fits, name, f"a whole number from 0 to {top}", value)

    @classmethod
    def settings(cls, platform: Platform, hz: float) -> list[Self]:
        own = platform.default_clk_frequency
        # A chip with one PLL, and the clock on its pin, leaves no other way in.
        sites = [pin.site for pin in resource(platform, platform.default_clk)]
        pad = (platform.package, sites) == ("SG48", ["35"])
        found = []
        for divr, divf, divq in product(range(16), range(128), range(1, 7)):
            compared = own / (divr + 1)
            if 10e6 <= compared <= 133e6 and 533e6 <= compared * (divf + 1) <= 1066e6:
                band = 1 + sum(compared >= mhz * 1e6 for mhz in (17, 26, 44, 66, 101))
                found.append(cls(divr=divr, divf=divf, divq=divq, filter_range=band, pad=pad))
        return [pll for pll in found if pll.output_hz(own) >= 16e6]

    def output_hz(self, input_hz: float) -> float:
        return input_hz * (self.divf + 1) / ((self.divr + 1) << self.divq)

    def make(self, m: Module, platform: Platform) -> MadeClock:
        if self.pad:
            pin = platform.request(platform.default_clk, dir="-").io
            cell, source, reset = "SB_PLL40_PAD", {"i_PACKAGEPIN": pin}, Const(0)
        else:
            own, reset = _own_clock(m, platform)
            cell, source = "SB_PLL40_CORE", {"i_REFERENCECLK": own}
        clock, locked = Signal(), Signal()
        m.submodules.pll = Instance(
            cell,
            p_FEEDBACK_PATH="SIMPLE",
            p_DIVR=self.divr,
            p_DIVF=self.divf,
            p_DIVQ=self.divq,
            p_FILTER_RANGE=self.filter_range,
            **source,
            i_RESETB=1,
            i_BYPASS=0,
            o_PLLOUTGLOBAL=clock,
            o_LOCK=locked,
        )
        return MadeClock(clock, locked, reset)


@dataclass(frozen=True, kw_only=True)
class Ecp5Pll(Pll):
    """An ECP5's PLL. Its output CLKOP closes the loop, and CLKOS is the game's clock."""

    clki_div: int
    clkfb_div: int
    clkop_div: int
    clkos_div: int

    @classmethod
    def settings(cls, platform: Platform, hz: float) -> list[Self]:
        own, found = platform.default_clk_frequency, []
        for clki, clkfb in product(range(1, int(own / 3.125e6) + 1), range(1, 81)):
            loop = own / clki * clkfb
            for clkop in range(max(2, ceil(400e6 / loop)), min(128, int(800e6 / loop)) + 1):
                vco = loop * clkop
                if 1 <= (clkos := round(vco / hz)) <= 128:
                    found.append((clki, abs(vco - 600e6), clkfb, clkop, clkos))
        return [
            cls(clki_div=clki, clkfb_div=clkfb, clkop_div=clkop, clkos_div=clkos)
            for clki, _, clkfb, clkop, clkos in sorted(found)
        ]

    def output_hz(self, input_hz: float) -> float:
        return input_hz * self.clkfb_div * self.clkop_div / (self.clki_div * self.clkos_div)

    def make(self, m: Module, platform: Platform) -> MadeClock:
        return self.make_both(m, platform)[0]

    def make_both(self, m: Module, platform: Platform) -> tuple[MadeClock, Signal]:
        """CLKOS, and CLKOP."""
        own, reset = _own_clock(m, platform)
        clkop, clkos, locked = Signal(), Signal(), Signal()
        unused = ("RST", "STDBY", "PHASESEL0", "PHASESEL1", "PLLWAKESYNC", "ENCLKOP", "ENCLKOS")
        m.submodules.pll = Instance(
            "EHXPLLL",
            # The loop filter, as `ecppll` sets it.
            a_ICP_CURRENT="12",
            a_LPF_RESISTOR="8",
            a_MFG_ENABLE_FILTEROPAMP="1",
            a_MFG_GMCREF_SEL="2",
            p_FEEDBK_PATH="CLKOP",
            p_CLKI_DIV=self.clki_div,
            p_CLKFB_DIV=self.clkfb_div,
            p_CLKOP_ENABLE="ENABLED",
            p_CLKOP_DIV=self.clkop_div,
            p_CLKOP_CPHASE=self.clkop_div - 1,  # no shift
            p_CLKOS_ENABLE="ENABLED",
            p_CLKOS_DIV=self.clkos_div,
            p_CLKOS_CPHASE=self.clkos_div - 1,
            **{f"i_{name}": 0 for name in unused},
            i_CLKI=own,
            i_CLKFB=clkop,
            o_CLKOP=clkop,
            o_CLKOS=clkos,
            o_LOCK=locked,
        )
        return MadeClock(clkos, locked, reset), clkop


@dataclass(frozen=True, kw_only=True)
class GowinPll(Pll):
    """A Gowin's rPLL. ``odiv`` sets the oscillator alone, and ``sdiv`` divides the output."""

    idiv: int
    fbdiv: int
    odiv: int
    sdiv: int = 1

    @classmethod
    def settings(cls, platform: Platform, hz: float) -> list[Self]:
        own, found = platform.default_clk_frequency, []
        slowest, fastest = (500e6, 1000e6) if platform.series.startswith("GW2") else (400e6, 800e6)
        odivs = (2, 4, 8, 16, *range(32, 129, 16))
        for idiv, fbdiv, odiv in product(range(1, int(own / 3e6) + 1), range(1, 65), odivs):
            output = own / idiv * fbdiv
            sdiv = 1 if output < 1.5 * hz else 2 * round(output / hz / 2)
            if slowest <= output * odiv <= fastest and sdiv <= 128:
                found.append(cls(idiv=idiv, fbdiv=fbdiv, odiv=odiv, sdiv=sdiv))
        return found

    def output_hz(self, input_hz: float) -> float:
        return input_hz * self.fbdiv / (self.idiv * self.sdiv)

    def make(self, m: Module, platform: Platform) -> MadeClock:
        own, reset = _own_clock(m, platform)
        clock, locked = Signal(), Signal()
        unused = {"RESET": 1, "RESET_P": 1, "CLKFB": 1, "FBDSEL": 6, "IDSEL": 6, "ODSEL": 6}
        unused |= {"PSDA": 4, "DUTYDA": 4, "FDLY": 4}
        m.submodules.pll = Instance(
            "rPLL",
            p_DEVICE=platform.family,
            p_FCLKIN=f"{platform.default_clk_frequency / 1e6:g}",
            p_IDIV_SEL=self.idiv - 1,
            p_FBDIV_SEL=self.fbdiv - 1,
            p_ODIV_SEL=self.odiv,
            p_DYN_SDIV_SEL=max(self.sdiv, 2),
            **{f"i_{name}": Const(0, width) for name, width in unused.items()},
            i_CLKIN=own,
            **{"o_CLKOUT" if self.sdiv == 1 else "o_CLKOUTD": clock},
            o_LOCK=locked,
        )
        return MadeClock(clock, locked, reset)
