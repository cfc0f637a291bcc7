"""A display and its buttons over a serial port. docs/serial-protocol.md is the contract."""

from amaranth import Array, Cat, Module, Mux, Signal, Value
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from ..logic import tabulate
from ..timing import Timer
from .glass import COMMONS, LINES, SegmentPort
from .uart import Received

__all__ = ["RELEASE_S", "ButtonReceiver", "FrameSender"]

#: Silence for this long releases every button. It is too short for a pulled cable to start a game.
RELEASE_S = 0.5

MAX_BUTTONS = 12  # six in each byte of a message
ECHO_DIGITS = MAX_BUTTONS // 4
SEGMENT_DIGITS = COMMONS * LINES // 4


def _checked(buttons: int) -> int:
    if not 1 <= buttons <= MAX_BUTTONS:
        raise ValueError(f"the link carries 1 to {MAX_BUTTONS} buttons, not {buttons!r}")
    return buttons


class FrameSender(wiring.Component):
    """Sends a frame as a line of text: the version, ``echo``, and the segments in hexadecimal.

    Parameters
    ----------
    buttons : int
        At most 12.
    version : int

    Members
    -------
    start : In(1)
        Begins a frame, unless one is under way.
    face : In(SegmentPort)
    echo : In(buttons)
    bytes : Out(stream.Signature(8))
        Each is offered four clocks after the one before was taken.
    """

    def __init__(self, *, buttons: int, version: int) -> None:
        self.version = version
        super().__init__(
            {
                "start": In(1),
                "face": In(SegmentPort),
                "echo": In(_checked(buttons)),
                "bytes": Out(stream.Signature(8)),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        out = self.bytes

        sent = Signal(range(SEGMENT_DIGITS))  # characters of the present field
        # The face is a long path, so a character passes three registers: `segments`, `digit` and
        # the payload. `settling` counts their clocks.
        segments, digit = Signal(LINES, reset_less=True), Signal(4, reset_less=True)
        settling = Signal(range(4))
        hexadecimal = tabulate(lambda n: ord(f"{n:X}"), digit)

        def send(character: Value, length: int, then: str) -> None:
            with m.If(~out.valid):
                m.d.sync += [out.payload.eq(character), settling.eq(settling + 1)]
                m.d.sync += out.valid.eq(settling == 3)
            with m.Elif(out.ready):
                m.d.sync += [out.valid.eq(0), sent.eq(sent + 1)]
                with m.If(sent == length - 1):
                    m.d.sync += sent.eq(0)
                    m.next = then

        def send_text(text: str, then: str) -> None:
            send(Array(text.encode())[sent], len(text), then)

        # Numbers go out with their highest digit first.
        echo_digits = [self.echo[low : low + 4] for low in reversed(range(0, MAX_BUTTONS, 4))]
        digits_left = ~sent
        digit_of_common, common = digits_left[:3], digits_left[3:]
        m.d.comb += self.face.common.eq(common)
        m.d.sync += segments.eq(Mux(self.face.blank, 0, self.face.segments))

        with m.FSM():
            with m.State("IDLE"), m.If(self.start):
                m.next = "VERSION"
            with m.State("VERSION"):
                send_text(f"Y{self.version} ", then="ECHO")
            with m.State("ECHO"):
                m.d.sync += digit.eq(Array(echo_digits)[sent])
                send(hexadecimal, ECHO_DIGITS, then="SPACE")
            with m.State("SPACE"):
                send_text(" ", then="SEGMENTS")
            with m.State("SEGMENTS"):
                m.d.sync += digit.eq(segments.word_select(digit_of_common, 4))
                send(hexadecimal, SEGMENT_DIGITS, then="END")
            with m.State("END"):
                send_text("\r\n", then="IDLE")
        return m


class ButtonReceiver(wiring.Component):
    """Holds the buttons that the host names, for as long as it keeps naming them.

    A message is two bytes, ``10`` + buttons 5 to 0 and ``11`` + buttons 11 to 6, and then the same
    two again. Anything else does nothing: text, noise, half a message, or one that names a button
    that is not there.

    Parameters
    ----------
    buttons : int
        At most 12.
    tick_hz : float

    Members
    -------
    bytes : In(Received)
    tick : In(1)
    buttons : Out(buttons)
    """

    def __init__(self, *, buttons: int, tick_hz: float) -> None:
        self.tick_hz = tick_hz
        super().__init__({"bytes": In(Received), "tick": In(1), "buttons": Out(_checked(buttons))})

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.silence = silence = Timer(round(RELEASE_S * self.tick_hz))
        m.d.comb += silence.tick.eq(self.tick)

        byte = self.bytes.payload
        last, before_last = Signal(8, reset_less=True), Signal(8, reset_less=True)
        repeats, last_repeated = byte == before_last, Signal()
        wanted = Cat(last[:6], byte[:6])
        well_formed = (last[6:] == 0b10) & (byte[6:] == 0b11) & ~wanted[len(self.buttons) :].any()

        with m.If(self.bytes.valid):
            m.d.sync += [last.eq(byte), before_last.eq(last), last_repeated.eq(repeats)]
            with m.If(well_formed & repeats & last_repeated):
                m.d.sync += self.buttons.eq(wanted)
                m.d.comb += silence.restart.eq(1)
        with m.If(silence.expired & ~silence.restart):
            m.d.sync += self.buttons.eq(0)
        return m
