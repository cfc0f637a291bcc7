"""An I2C controller that only writes."""

import math

from amaranth import Cat, Module, Signal
from amaranth.hdl import ValueLike
from amaranth.lib import data, stream, wiring
from amaranth.lib.cdc import FFSynchronizer
from amaranth.lib.wiring import In, Out

from ..timing import Divider

__all__ = ["I2cByte", "I2cWriter"]

#: A quarter of a bit. Fast mode wants SCL low for 1.3 us, which makes this 385 kHz at most.
QUARTER_NS = 650


class I2cByte(data.Struct):
    """A byte of a transfer. The first is the address."""

    data: 8
    last: 1


class I2cWriter(wiring.Component):
    """Writes transfers in fast mode, as the bus's only controller.

    It never waits for a line, so nothing on the bus can hang it, or stretch its clock.

    Parameters
    ----------
    clock_hz : float

    Members
    -------
    bytes : In(stream.Signature(I2cByte))
        ``ready`` rises only when the byte has gone out: the payload is read in place. SCL waits
        low for a byte that is late.
    refused : Out(1)
        Together with ``bytes.ready``: nobody acknowledged this byte, so it ends its transfer.
    scl_oe, sda_oe : Out(1)
        1 pulls the line low.
    sda_i : In(1)
        Asynchronous.
    """

    bytes: In(stream.Signature(I2cByte))
    refused: Out(1)
    scl_oe: Out(1)
    sda_oe: Out(1)
    sda_i: In(1, init=1)

    def __init__(self, *, clock_hz: float) -> None:
        self.clock_hz = clock_hz
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        sda = Signal(init=1)
        m.submodules.synchroniser = FFSynchronizer(self.sda_i, sda, init=1)
        m.submodules.quarters = quarters = Divider(math.ceil(self.clock_hz * QUARTER_NS / 1e9))

        # Each state lasts whole bits. In a bit, SDA moves at the end of quarter 0, SCL rises at
        # the end of quarter 1, and falls at the end of quarter 3.
        quarter, waiting = Signal(2), Signal()
        ends = [quarters.strobe & (quarter == n) & ~waiting for n in range(4)]
        with m.If(quarters.strobe & ~waiting):
            m.d.sync += quarter.eq(quarter + 1)

        def clock_out(level: ValueLike) -> None:
            with m.If(ends[0]):
                m.d.sync += self.sda_oe.eq(level == 0)
            with m.If(ends[1]):
                m.d.sync += self.scl_oe.eq(0)

        byte, count = self.bytes.payload, Signal(3)
        with m.FSM():
            with m.State("FREE"), m.If(ends[3] & self.bytes.valid):
                m.next = "START"

            with m.State("START"):
                with m.If(ends[1]):
                    m.d.sync += self.sda_oe.eq(1)
                with m.If(ends[3]):
                    m.d.sync += self.scl_oe.eq(1)
                    m.next = "DATA"

            with m.State("DATA"):
                m.d.comb += waiting.eq(~self.bytes.valid)
                clock_out(Cat(reversed(byte.data)).bit_select(count, 1))
                with m.If(ends[3]):
                    m.d.sync += [self.scl_oe.eq(1), count.eq(count + 1)]
                    with m.If(count == 7):
                        m.next = "ACKNOWLEDGE"

            with m.State("ACKNOWLEDGE"):
                clock_out(1)
                with m.If(ends[3]):
                    m.d.sync += self.scl_oe.eq(1)
                    m.d.comb += [self.bytes.ready.eq(1), self.refused.eq(sda)]
                    with m.If(sda | byte.last):
                        m.next = "STOP"
                    with m.Else():
                        m.next = "DATA"

            with m.State("STOP"):
                clock_out(0)
                with m.If(ends[3]):
                    m.d.sync += self.sda_oe.eq(0)
                    m.next = "FREE"
        return m
