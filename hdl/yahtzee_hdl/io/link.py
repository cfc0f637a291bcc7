"""A display and its buttons over a serial port; see docs/reference/serial-protocol.md."""

from amaranth import Cat, Const, Module, Mux, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from ..logic import tabulate
from ..timing import Timer
from .glass import COMMONS, LINES, SegmentPort
from .uart import Received

__all__ = ["RELEASE_S", "ButtonReceiver", "FrameSender"]

#: Silence for this long releases every button. So a cable that is pulled out cannot hold NEW GAME
#: for long enough.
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
    contents : In(SegmentPort)
    echo : In(buttons)
    bytes : Out(stream.Signature(8))
        Each is offered two clocks after the one before was taken.
    """

    def __init__(self, *, buttons: int, version: int) -> None:
        self.version = version
        super().__init__(
            {
                "start": In(1),
                "contents": In(SegmentPort),
                "echo": In(_checked(buttons)),
                "bytes": Out(stream.Signature(8)),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        out = self.bytes

        # One counter walks the line. It is 0 at the display's first digit, so that its low bits
        # address the segments. The line's head is sent from the last values before it wraps round,
        # and it rests at the value before those.
        head, tail = f"Y{self.version} {'#' * ECHO_DIGITS} ", "\r\n"
        places = 2 * SEGMENT_DIGITS
        rest, last = places - len(head) - 1, SEGMENT_DIGITS + len(tail) - 1
        place = Signal(range(places), init=rest)
        text = dict([*enumerate(head, rest + 1), *enumerate(tail, SEGMENT_DIGITS)])
        in_display = ~place[-1]

        # Numbers go out with their highest digit first.
        digit_of_common, common = ~place[:3], ~place[3:5]
        m.d.comb += self.contents.common.eq(common)
        shown = Mux(self.contents.blank, 0, self.contents.segments.word_select(digit_of_common, 4))
        # The echo's digits are at places -4 to -2, whose low bits count 0, 1, 2.
        echoed = Cat(Const(0, 4), self.echo).word_select(~place[:2], 4)

        # The segments are a long path, and may change while a digit waits, so a register holds it.
        digit = Signal(4, reset_less=True)  # loaded before each use
        with m.If(~out.valid):
            m.d.sync += digit.eq(Mux(in_display, shown, echoed))

        m.d.comb += out.payload.eq(tabulate(lambda n: ord(f"{n:X}"), digit))
        for at, character in text.items():
            if character != "#":
                with m.If(place == at):
                    m.d.comb += out.payload.eq(ord(character))

        with m.If(place == rest):
            m.d.sync += place.eq(rest + self.start)
        with m.Elif(~out.valid):
            m.d.sync += out.valid.eq(1)
        with m.Elif(out.ready):
            m.d.sync += [out.valid.eq(0), place.eq(Mux(place == last, rest, place + 1))]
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

        bits, tag = self.bytes.payload[:6], self.bytes.payload[6:]
        is_low, is_high = tag == 0b10, tag == 0b11

        # Two flags say how much of a message the last bytes make: a low byte is `after_low`, a low
        # and a high are `paired`, and those with the low one again are both.
        after_low, paired = Signal(), Signal()
        # These count only while the flags say that they were filled, and so need no reset.
        last, before_last = Signal(6, reset_less=True), Signal(6, reset_less=True)
        repeats, wanted = paired & (bits == before_last), Cat(last, bits)
        ends_pair = is_high & after_low

        with m.If(self.bytes.valid):
            m.d.sync += [last.eq(bits), before_last.eq(last), after_low.eq(is_low)]
            m.d.sync += paired.eq(ends_pair | is_low & ~after_low & repeats)
            with m.If(ends_pair & repeats & ~wanted[len(self.buttons) :].any()):
                m.d.sync += self.buttons.eq(wanted)
                m.d.comb += silence.restart.eq(1)
        with m.If(silence.expired & ~silence.restart):
            m.d.sync += self.buttons.eq(0)
        return m
