"""The DVI output stage, which an HDMI socket takes too: pixels as TMDS symbols."""

from amaranth import Array, Cat, Module, Mux, Signal, signed
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import delayed
from .video import OutputStage

__all__ = ["LANES", "SYMBOL", "DviOutput", "TmdsEncoder"]

LANES = 3
SYMBOL = 10  # bits; bit 0 is sent first

#: The symbol for each value of ``control``. They have more transitions than any byte's symbol,
#: which is how a sink finds where symbols begin.
CONTROL_SYMBOLS = (0b1101010100, 0b0010101011, 0b0101010100, 0b1010101011)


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
        ones = sum(self.byte)
        by_xnor = (ones > 4) | (ones == 4) & ~self.byte[0]
        chain = [self.byte[0]]
        for bit in self.byte[1:]:
            chain.append(chain[-1] ^ bit ^ by_xnor)
        q_m = delayed(m, "q_m", Cat(chain))  # the standard's name; its bit 8 is `by_xor`
        by_xor = delayed(m, "by_xor", ~by_xnor)
        visible, control = delayed(m, "visible", self.visible), delayed(m, "control", self.control)

        # Then no DC: q_m goes inverted if that brings the line's running disparity towards 0.
        # A disparity is ones less zeros. Both of these are always even, and so are kept halved.
        disparity, running_disparity = Signal(signed(4)), Signal(signed(4))
        invert = Signal()
        m.d.comb += disparity.eq(sum(q_m) - 4)
        with m.If((running_disparity == 0) | (disparity == 0)):
            m.d.comb += invert.eq(~by_xor)  # so the two flags cancel
        with m.Else():
            m.d.comb += invert.eq((running_disparity < 0) == (disparity < 0))

        with m.If(visible):
            flags, bits = by_xor + invert - 1, Mux(invert, -disparity, disparity)
            m.d.sync += running_disparity.eq(running_disparity + bits + flags)
            m.d.sync += self.symbol.eq(Cat(Mux(invert, ~q_m, q_m), by_xor, invert))
        with m.Else():
            m.d.sync += running_disparity.eq(0)
            m.d.sync += self.symbol.eq(Array(CONTROL_SYMBOLS)[control])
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
