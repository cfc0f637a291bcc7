"""The DVI output stage, which an HDMI socket takes too: pixels as TMDS symbols."""

from amaranth import Cat, Module, Mux, Signal, Value, signed
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from .video import OutputStage, delayed

__all__ = ["LANES", "SYMBOL", "DviOutput", "TmdsEncoder"]

LANES = 3
SYMBOL = 10  # bits; bit 0 is sent first

#: The symbol for each value of ``control``. They have more transitions than any byte's symbol,
#: which is how a sink finds where symbols begin.
CONTROL_SYMBOLS = (0b1101010100, 0b0010101011, 0b0101010100, 0b1010101011)


def _ones(bits: Value) -> Value:
    return Value.cast(sum(bits))


class TmdsEncoder(wiring.Component):
    """One lane's encoder, as DVI 1.0 defines it. ``symbol`` follows the inputs by two clocks.

    Members
    -------
    visible : In(1)
        Send ``byte``, or else ``control``.
    byte : In(8)
    control : In(2)
    symbol : Out(10)
    """

    visible: In(1)
    byte: In(8)
    control: In(2)
    symbol: Out(SYMBOL, init=CONTROL_SYMBOLS[0])

    def elaborate(self, platform: object) -> Module:
        m = Module()

        # First, few transitions. Each bit of the byte says whether the line changes: with XOR a 1
        # changes it, and with XNOR a 0. Whichever of the two is rarer gets that job.
        ones = _ones(self.byte)
        by_xnor = (ones > 4) | (ones == 4) & ~self.byte[0]
        chain = [self.byte[0]]
        for bit in self.byte[1:]:
            chain.append(chain[-1] ^ bit ^ by_xnor)
        calm, by_xor = Signal(8), Signal()
        visible, control = Signal(), delayed(m, self.control, 1)
        m.d.sync += [calm.eq(Cat(chain)), by_xor.eq(~by_xnor), visible.eq(self.visible)]

        # Then no DC: the eight bits go inverted if that evens out what the line has carried.
        # Both counts are ones less zeros, which is always even, and so they are kept halved.
        surplus, carried = Signal(signed(4)), Signal(signed(4))
        invert = Signal()
        m.d.comb += surplus.eq(_ones(calm) - 4)
        with m.If((carried == 0) | (surplus == 0)):
            m.d.comb += invert.eq(~by_xor)  # so the two flags cancel
        with m.Else():
            m.d.comb += invert.eq((carried < 0) == (surplus < 0))

        with m.If(visible):
            flags = by_xor + invert - 1
            m.d.sync += [
                self.symbol.eq(Cat(Mux(invert, ~calm, calm), by_xor, invert)),
                carried.eq(carried + Mux(invert, -surplus, surplus) + flags),
            ]
        with m.Else():
            m.d.sync += carried.eq(0)
            for value, symbol in enumerate(CONTROL_SYMBOLS):
                with m.If(control == value):
                    m.d.sync += self.symbol.eq(symbol)
        return m


class DviOutput(OutputStage):
    """Three lanes of symbols, one a clock, for a board's serialisers.

    Members
    -------
    pixels : In(Pixels)
    tmds : Out(30)
        Lane 0, lowest, has blue and the syncs; lane 1 has green, and lane 2 red.
    """

    tmds: Out(LANES * SYMBOL)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        colour, sync = self.pixels.colour, self.pixels.sync
        syncs = ~Cat(sync.hsync, sync.vsync)  # low in the pulse, as this video mode has them
        lanes = [("blue", syncs), ("green", 0), ("red", 0)]
        for lane, (name, control) in enumerate(lanes):
            m.submodules[name] = encoder = TmdsEncoder()
            m.d.comb += [
                encoder.visible.eq(sync.visible),
                encoder.byte.eq(colour[name].replicate(4)),  # 0 to 3 become 0, 85, 170 and 255
                encoder.control.eq(control),
                self.tmds.word_select(lane, SYMBOL).eq(encoder.symbol),
            ]
        return m
