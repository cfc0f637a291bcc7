"""From TMDS symbols to an HDMI socket: each family's clocks, serialisers and pads.

Ten bits leave with each pixel, two on each beat of a ``bit`` clock of five times the pixel clock.
"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from amaranth import (
    Cat,
    ClockDomain,
    ClockSignal,
    Const,
    Instance,
    Module,
    ResetSignal,
    Signal,
    Value,
)
from amaranth.build import Attrs, DiffPairs, Platform, Resource
from amaranth.lib import data, io, wiring
from amaranth.lib.cdc import FFSynchronizer
from amaranth.lib.wiring import In, Out

from yahtzee_hdl.io.tmds import LANES, SYMBOL
from yahtzee_hdl.io.video import PIXEL_HZ

from ..clocks import ClockSource, Ecp5Pll, GowinPll, MadeClock, constrained, nearest
from ..pins import Pin

__all__ = ["Ecp5Hdmi", "Gearbox", "GowinHdmi", "Hdmi"]

BEATS = SYMBOL // 2
#: The clock pair, sent as a fourth lane: high for half a pixel.
CLOCK_SYMBOL = 0b00000_11111


class Hdmi(ClockSource):
    """The game runs on its pixel clock."""

    pads: ClassVar[Attrs]
    #: The most beats that a signal may take from the pixel clock to the bit clock.
    crossing_beats: ClassVar[float | None] = None

    @classmethod
    @abstractmethod
    def of(cls, platform: Platform) -> Self:
        """Raises ``ValueError`` if this platform's FPGA cannot do it."""

    @abstractmethod
    def serialise(self, m: Module, symbols: Sequence[Value], pairs: io.DifferentialPort) -> None:
        """Send three lanes on the first three of ``pairs``, and the clock on the fourth."""

    def clocks(self, input_hz: float) -> dict[str, float]:
        return {"game": self.output_hz(input_hz), "bit": BEATS * self.output_hz(input_hz)}

    def send(self, m: Module, platform: Platform, tmds: Value, pins: Sequence[Pin]) -> None:
        plus, minus = (" ".join(pin.site for pin in pins[side::2]) for side in (0, 1))
        platform.add_resources([Resource("tmds", 0, DiffPairs(plus, minus, dir="o"), self.pads)])
        symbols = [tmds.word_select(lane, SYMBOL) for lane in range(LANES)]
        self.serialise(m, symbols, platform.request("tmds", dir="-"))

    def _add_bit_domain(self, m: Module, platform: Platform, clock: Value) -> None:
        hz = self.clocks(platform.default_clk_frequency)["bit"]
        m.domains.bit = ClockDomain(reset_less=True)
        m.d.comb += ClockSignal("bit").eq(constrained(m, platform, "bit", clock, hz))


@dataclass(frozen=True)
class GowinHdmi(Hdmi):
    """As Sipeed's and apicula's examples for the Tang Nano 9K have it: the PLL makes the bit
    clock, a CLKDIV the pixel clock, and the pins have serialisers of their own."""

    pll: GowinPll

    pads = Attrs(PULL_MODE="NONE", DRIVE=8)

    @classmethod
    def of(cls, platform: Platform) -> Self:
        if not platform.family.endswith("-9C"):
            raise ValueError("of the Gowin FPGAs, only the GW1N-9C has been set up for HDMI")
        settings = GowinPll.settings(platform, BEATS * PIXEL_HZ)
        return nearest([cls(pll) for pll in settings if pll.sdiv == 1], platform, PIXEL_HZ)

    def output_hz(self, input_hz: float) -> float:
        return self.pll.output_hz(input_hz) / BEATS

    def make(self, m: Module, platform: Platform) -> MadeClock:
        fast, pixel = self.pll.make(m, platform), Signal()
        self._add_bit_domain(m, platform, fast.clock)
        m.submodules.pixel_divider = Instance(
            "CLKDIV",
            p_DIV_MODE=str(BEATS),
            i_HCLKIN=ClockSignal("bit"),
            i_RESETN=fast.locked,
            i_CALIB=0,
            o_CLKOUT=pixel,
        )
        # Beside the socket's pins, where apicula's example puts it.
        platform.add_file("placement.cst", 'INS_LOC "pixel_divider" TOPSIDE[0];\n')
        return fast._replace(clock=pixel)

    def serialise(self, m: Module, symbols: Sequence[Value], pairs: io.DifferentialPort) -> None:
        lines = Signal(LANES)
        for lane, symbol in enumerate(symbols):
            m.submodules[f"serialiser_{lane}"] = Instance(
                "OSER10",
                **{f"i_D{bit}": symbol[bit] for bit in range(SYMBOL)},
                i_PCLK=ClockSignal(),
                i_FCLK=ClockSignal("bit"),
                i_RESET=ResetSignal(),
                o_Q=lines[lane],
            )
        for pair, line in enumerate([*lines, ClockSignal()]):
            m.submodules[f"pair_{pair}"] = Instance(
                "ELVDS_OBUF", i_I=line, o_O=pairs.p[pair], o_OB=pairs.n[pair]
            )


class Gearbox(wiring.Component):
    """Symbols in ``sync``, as pairs of bits in ``bit``, bit 0 first.

    Both clocks come from one PLL, so they need lining up only once, as the reset ends. That news
    takes two to three beats to cross, and from then on the symbols are taken on every fifth beat:
    half a pixel away from their changes, whatever the clocks' phase.

    Members
    -------
    symbols : In(ArrayLayout(10, lanes))
        Straight from registers.
    pairs : Out(ArrayLayout(2, lanes))
    """

    def __init__(self, lanes: int) -> None:
        symbols, pairs = data.ArrayLayout(SYMBOL, lanes), data.ArrayLayout(2, lanes)
        super().__init__({"symbols": In(symbols), "pairs": Out(pairs)})

    def elaborate(self, platform: object) -> Module:
        m = Module()

        started, running = Signal(), Signal()
        m.d.sync += started.eq(1)
        m.submodules.start = FFSynchronizer(started, running, o_domain="bit")

        beat = Signal(BEATS, init=1)  # one bit goes round
        m.d.bit += beat.eq(beat.rotate_left(1))
        with m.If(~running):
            m.d.bit += beat.eq(beat.init)

        for symbol, pair in zip(self.symbols, self.pairs, strict=True):
            unsent = Signal(SYMBOL)
            m.d.bit += unsent.eq(unsent >> 2)
            with m.If(beat[0]):
                m.d.bit += unsent.eq(symbol)
            m.d.comb += pair.eq(unsent[:2])
        return m


@dataclass(frozen=True)
class Ecp5Hdmi(Hdmi):
    """As the ULX3S maker's example has it: the PLL makes both clocks, and the pins only send two
    bits a beat, so a :class:`Gearbox` stands before them."""

    pll: Ecp5Pll

    pads = Attrs(IO_TYPE="LVCMOS33D", DRIVE="4")
    # The gearbox takes a symbol at least two beats after its change, and at most three plus this
    # delay, of the five for which it stands.
    crossing_beats = 1.5

    @classmethod
    def of(cls, platform: Platform) -> Self:
        settings = Ecp5Pll.settings(platform, PIXEL_HZ)
        geared = [cls(pll) for pll in settings if pll.clkos_div == BEATS * pll.clkop_div]
        return nearest(geared, platform, PIXEL_HZ)

    def output_hz(self, input_hz: float) -> float:
        return self.pll.output_hz(input_hz)

    def make(self, m: Module, platform: Platform) -> MadeClock:
        pixel, fast = self.pll.make_both(m, platform)
        self._add_bit_domain(m, platform, fast)
        return pixel

    def serialise(self, m: Module, symbols: Sequence[Value], pairs: io.DifferentialPort) -> None:
        m.submodules.gearbox = gearbox = Gearbox(len(pairs))
        m.d.comb += gearbox.symbols.eq(Cat(*symbols, Const(CLOCK_SYMBOL, SYMBOL)))
        for pair, bits in enumerate(gearbox.pairs):
            # The pad makes N by itself.
            m.submodules[f"pair_{pair}"] = Instance(
                "ODDRX1F",
                i_D0=bits[0],
                i_D1=bits[1],
                i_SCLK=ClockSignal("bit"),
                i_RST=0,
                o_Q=pairs.p[pair],
            )
