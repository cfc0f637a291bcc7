"""A UART: eight data bits, no parity, one stop bit."""

from amaranth import Cat, Module, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.cdc import FFSynchronizer
from amaranth.lib.wiring import In, Out

__all__ = ["BAUD", "Received", "UartRx", "UartTx", "divisor_for"]

BAUD = 115200
MIN_DIVISOR = 4
TOLERANCE = 0.02  # the two ends together may differ by about 5%

#: Bytes off a wire, which cannot wait: each is ``valid`` for one clock.
Received = stream.Signature(8, always_ready=True)


def divisor_for(clock_hz: float, baud: int = BAUD) -> int:
    """The clocks in a bit. Raises ``ValueError`` if no whole number comes close enough."""
    divisor = round(clock_hz / baud) if baud > 0 else 0
    if divisor < MIN_DIVISOR or abs(clock_hz / divisor / baud - 1) > TOLERANCE:
        raise ValueError(f"a clock of {clock_hz} Hz cannot make {baud} baud")
    return divisor


def _checked(divisor: int) -> int:
    if divisor < MIN_DIVISOR:
        raise ValueError(f"divisor must be at least {MIN_DIVISOR}, not {divisor!r}")
    return divisor


class UartRx(wiring.Component):
    """Receives bytes. A glitch, a break, or a byte without its stop bit gives nothing.

    Parameters
    ----------
    divisor : int
        Clocks a bit; at least 4.

    Members
    -------
    rx : In(1)
        Asynchronous.
    bytes : Out(Received)
        ``valid`` comes in the middle of the stop bit.
    """

    rx: In(1, init=1)
    bytes: Out(Received)

    def __init__(self, divisor: int) -> None:
        self.divisor = _checked(divisor)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        line, before = Signal(init=1), Signal(init=1)
        m.submodules.synchroniser = FFSynchronizer(self.rx, line, init=1, reset_less=False)
        m.d.sync += [before.eq(line), self.bytes.valid.eq(0)]

        # The clocks into the present bit. Seeing the start bit's edge took one of them.
        clocks = Signal(range(self.divisor))
        m.d.sync += clocks.eq(clocks + 1)
        with m.If(clocks == self.divisor - 1):
            m.d.sync += clocks.eq(0)
        mid_bit = clocks == (self.divisor - 1) // 2 - 1

        byte, bits_read = self.bytes.payload, Signal(range(8))
        with m.FSM():
            with m.State("IDLE"):
                m.d.sync += clocks.eq(0)
                with m.If(before & ~line):
                    m.next = "START"

            with m.State("START"), m.If(mid_bit):
                with m.If(line):  # only a glitch
                    m.next = "IDLE"
                with m.Else():
                    m.next = "DATA"

            with m.State("DATA"), m.If(mid_bit):
                m.d.sync += [byte.eq(Cat(byte[1:], line)), bits_read.eq(bits_read + 1)]
                with m.If(bits_read == 7):
                    m.next = "STOP"

            with m.State("STOP"), m.If(mid_bit):
                m.d.sync += self.bytes.valid.eq(line)
                m.next = "IDLE"
        return m


class UartTx(wiring.Component):
    """Sends bytes, with no gap between them if they come in time.

    Parameters
    ----------
    divisor : int
        Clocks a bit; at least 4.

    Members
    -------
    bytes : In(stream.Signature(8))
        While nothing is being sent, ``ready`` is high once in each bit's time.
    tx : Out(1)
    """

    bytes: In(stream.Signature(8))
    tx: Out(1, init=1)

    def __init__(self, divisor: int) -> None:
        self.divisor = _checked(divisor)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        count, tick = Signal(range(self.divisor)), Signal()
        m.d.sync += [count.eq(count + 1), tick.eq(count == self.divisor - 2)]
        with m.If(tick):
            m.d.sync += count.eq(0)

        # No bit counter is needed: once the stop bit has been shifted out, the register is 0.
        bits = Signal(9)
        m.d.comb += self.bytes.ready.eq(tick & ~bits.any())
        with m.If(tick & bits.any()):
            m.d.sync += Cat(self.tx, bits).eq(bits)
        with m.Elif(tick & self.bytes.valid):
            m.d.sync += [self.tx.eq(0), bits.eq(Cat(self.bytes.payload, 1))]
        return m
