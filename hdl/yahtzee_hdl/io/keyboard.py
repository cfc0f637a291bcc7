"""From a terminal's bytes to keys."""

from enum import IntEnum

from amaranth import Module, Signal
from amaranth.hdl import ValueLike
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from ..logic import tabulate
from ..timing import Timer
from .characters import CHARACTER
from .uart import Received

__all__ = [
    "ARROWS",
    "PREAMBLE",
    "SEQUENCE_S",
    "Key",
    "KeyStream",
    "Keyboard",
    "Typed",
    "printable",
]

ESCAPE, TAB, CR, LF, CTRL_L, BACKSPACE, DELETE = b"\x1b\t\r\n\x0c\x08\x7f"
#: What a program may send before a key, to say that no person pressed it. It is ASCII's RS.
PREAMBLE = b"\x1e"

SEQUENCE_S = 0.5  # an escape sequence, or CR LF, that pauses for this long is over
SILENCE_S = 20


class Key(IntEnum):
    """The keys that are not printable. One that is, is its ASCII code."""

    UP = 1
    DOWN = 2
    LEFT = 3
    RIGHT = 4
    ENTER = 5
    ERASE = 6
    BACK = 7
    TAB = TAB
    ESCAPE = ESCAPE


#: Each is a :class:`Key` or a printable character.
KeyStream = stream.Signature(CHARACTER)
#: The same, where they cannot wait: each is ``valid`` for one clock.
Typed = stream.Signature(CHARACTER, always_ready=True)

#: By the last byte of ``ESC [ A`` or ``ESC O A``.
ARROWS = {"A": Key.UP, "B": Key.DOWN, "C": Key.RIGHT, "D": Key.LEFT}


def printable(code: int) -> bool:
    return ord(" ") <= code <= ord("~")


class Keyboard(wiring.Component):
    """Decodes arrows in both forms, Enter in all its forms, Backspace, Tab, Shift-Tab, Esc and
    printable ASCII. Esc is known by the pause after it, or by a second Esc.

    Other bytes give no key. Nor do other sequences that begin with ``ESC [`` or ``ESC O``, a key
    with Alt (ESC, then the key), or the strings in which a terminal replies (OSC, DCS and APC).

    Parameters
    ----------
    tick_hz : float
        The rate of ``tick``.

    Members
    -------
    tick : In(1)
    bytes : In(Received)
    keys : Out(Typed)
        A key comes in the clock after its last byte.
    repaint : Out(1)
        A strobe at Ctrl-L, and at the first byte ever or after a long silence: a terminal may
        have just attached. That byte counts as usual.
    preamble : Out(1)
        High with a ``PREAMBLE``, which has no other effect.
    heard : Out(1)
        A byte has come since the reset, so there is a keyboard.
    """

    tick: In(1)
    bytes: In(Received)
    keys: Out(Typed)
    repaint: Out(1)
    preamble: Out(1)
    heard: Out(1)

    def __init__(self, *, tick_hz: float) -> None:
        self.tick_hz = tick_hz
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        byte = self.bytes.payload
        m.d.comb += self.preamble.eq(self.bytes.valid & byte.matches(*PREAMBLE))
        received = self.bytes.valid & ~self.preamble
        m.submodules.pause = pause = Timer(round(SEQUENCE_S * self.tick_hz))
        m.submodules.silence = silence = Timer(round(SILENCE_S * self.tick_hz))
        for timer in (pause, silence):
            m.d.comb += [timer.tick.eq(self.tick), timer.restart.eq(received)]

        text = tabulate(lambda code: printable(code) or code == TAB, byte)
        after_cr = Signal()
        escape, csi, ss3, function_key = (Signal(name=n) for n in ("esc", "csi", "ss3", "function"))
        string = Signal()

        def press(key: ValueLike) -> None:
            m.d.sync += [self.keys.payload.eq(key), self.keys.valid.eq(1)]

        m.d.sync += [self.keys.valid.eq(0), self.repaint.eq(0)]
        with m.If(received | pause.expired):
            m.d.sync += [flag.eq(0) for flag in (after_cr, escape, csi, ss3, function_key, string)]

        with m.If(escape & (pause.expired | received & (byte == ESCAPE))):
            press(byte)
        with m.If(received):
            m.d.sync += [
                self.heard.eq(1),
                self.repaint.eq((byte == CTRL_L) | silence.expired | ~self.heard),
                after_cr.eq(byte == CR),
                escape.eq(byte == ESCAPE),
            ]
            with m.If(escape):
                m.d.sync += [
                    csi.eq(byte == ord("[")),
                    ss3.eq(byte == ord("O")),
                    string.eq(byte.matches(*b"]P_")),
                ]
            # A control byte acts even inside a sequence, and ends it.
            with m.Elif((byte == CR) | (byte == LF) & ~after_cr):
                press(Key.ENTER)
            with m.Elif(byte.matches(BACKSPACE, DELETE)):
                press(Key.ERASE)
            with m.Elif(string):  # BEL ends it, or the ESC of ESC \
                m.d.sync += string.eq(~byte.matches("000- ----"))
            with m.Elif(csi | ss3), m.Switch(byte):
                with m.Case("001- ----"):  # a parameter, as in Ctrl-Up's ESC [ 1 ; 5 A
                    m.d.sync += [csi.eq(csi), ss3.eq(ss3)]
                with m.Case(ord("[")):  # the Linux console's F1 is ESC [ [ A
                    m.d.sync += function_key.eq(1)
                with m.Case(ord("M")), m.If(ss3):  # the keypad's
                    press(Key.ENTER)
                with m.Case(ord("Z")):
                    press(Key.BACK)
                for letter, arrow in ARROWS.items():
                    with m.Case(ord(letter)):
                        press(arrow)
            with m.Elif(text & ~function_key):
                press(byte)
        return m
