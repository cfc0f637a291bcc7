"""From TMDS symbols to an HDMI socket: what every family's serialisers have in common."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Self

from amaranth import ClockDomain, ClockSignal, Module, Value
from amaranth.build import Attrs, DiffPairs, Platform, Resource
from amaranth.lib import io

from yahtzee_hdl.io.tmds import LANES, SYMBOL

from ..pins import Pin
from .clocking import ClockSource, constrained

__all__ = ["BIT_CLOCKS", "Hdmi"]

#: Cycles of the ``bit`` clock in a pixel. It is double data rate: two bits leave in each.
BIT_CLOCKS = SYMBOL // 2


class Hdmi(ClockSource):
    """Makes the pixel clock, on which the game runs, and sends the symbols to the socket."""

    pads: ClassVar[Attrs]
    #: The most bit clocks that a signal may take from the pixel clock to the bit clock.
    crossing_clocks: ClassVar[float | None] = None

    @classmethod
    @abstractmethod
    def of(cls, platform: Platform) -> Self:
        """Raises ``ValueError`` if this platform's FPGA cannot do it."""

    @abstractmethod
    def serialise(self, m: Module, symbols: Sequence[Value], pairs: io.DifferentialPort) -> None:
        """Send three lanes on the first three of ``pairs``, and the clock on the fourth."""

    def clocks(self, input_hz: float) -> dict[str, float]:
        return {"game": self.output_hz(input_hz), "bit": BIT_CLOCKS * self.output_hz(input_hz)}

    def send(self, m: Module, platform: Platform, tmds: Value, pins: Sequence[Pin]) -> None:
        plus, minus = (" ".join(pin.site for pin in pins[side::2]) for side in (0, 1))
        platform.add_resources([Resource("tmds", 0, DiffPairs(plus, minus, dir="o"), self.pads)])
        symbols = [tmds.word_select(lane, SYMBOL) for lane in range(LANES)]
        self.serialise(m, symbols, platform.request("tmds", dir="-"))

    def _add_bit_domain(self, m: Module, platform: Platform, clock: Value) -> None:
        hz = self.clocks(platform.default_clk_frequency)["bit"]
        m.domains.bit = ClockDomain(reset_less=True)
        m.d.comb += ClockSignal("bit").eq(constrained(m, platform, "bit", clock, hz))
