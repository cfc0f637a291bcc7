"""The players' names, and their editor."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..io.characters import CHARACTER
from ..io.memories import avoid_collisions
from ..logic import delayed, minus_one, plus_one
from .ports import NAME_LENGTH, PLAYERS, Press

__all__ = ["SPACE", "NamePort", "Names"]

SPACE = ord(" ")
#: The characters that up and down step through.
WHEEL = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

#: The names, seen from the side that has them. ``character`` answers a clock late.
NamePort = wiring.Signature(
    {"player": In(range(PLAYERS)), "place": In(range(NAME_LENGTH)), "character": Out(CHARACTER)}
)


def turned(code: int, by: int) -> int:
    """The neighbour on the wheel. A typed character that is not on it counts as a space."""
    return ord(WHEEL[(max(WHEEL.find(chr(code)), 0) + by) % len(WHEEL)])


class Names(wiring.Component):
    """Three names, padded with spaces. They are kept after a match; typing over an old one replaces
    it.

    Typing overwrites, so erasing leaves a gap for the right letters. If the name is accepted
    instead, the gap closes.

    Members
    -------
    player : In(range(3))
        Whose name is being written.
    press : In(Press)
        At least four clocks apart.
    ready : Out(1)
        ``press`` is taken. It is low while a gap closes, and while names are wiped: an old one, or
        all after a reset.
    done : Out(1)
        ``press`` accepts the name.
    cursor : Out(range(9))
    typing : Out(1)
        Space is a space, and not fire.
    port : Out(NamePort)

    Attributes
    ----------
    letters : Memory
        By place, and above that by player. For probes.
    """

    player: In(range(PLAYERS))
    press: In(Press)
    ready: Out(1)
    done: Out(1)
    cursor: Out(range(NAME_LENGTH + 1))
    typing: Out(1)
    port: Out(NamePort)

    def __init__(self) -> None:
        self.letters = Memory(shape=CHARACTER, depth=(PLAYERS + 1) * NAME_LENGTH, init=[])
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        press, cursor = self.press, self.cursor
        m.submodules.letters = letters = self.letters
        screen, under_cursor, write = letters.read_port(), letters.read_port(), letters.write_port()
        player = Signal.like(self.player)
        gap, closing = Signal(), Signal()
        gap_end = Signal.like(cursor)
        m.d.comb += [
            screen.addr.eq(Cat(self.port.place, self.port.player)),
            self.port.character.eq(screen.data),
            under_cursor.addr.eq(Cat(Mux(closing, gap_end, cursor)[:-1], player)),
            write.addr.eq(Cat(cursor[:-1], player)),
        ]
        avoid_collisions(m, write, screen, under_cursor)

        # The ROM's upper half gives each character back unchanged, so moving a letter to close a
        # gap needs no multiplexer.
        codes = range(1 << CHARACTER)
        neighbours = [*(turned(code, by) for by in (+1, -1) for code in codes), *codes, *codes]
        m.submodules.wheel = wheel = Memory(shape=CHARACTER, depth=len(neighbours), init=neighbours)
        neighbour = wheel.read_port()
        m.d.comb += neighbour.addr.eq(Cat(under_cursor.data, press.down, closing))

        # A press is decided in one clock, and written in the next.
        typed, turning, advance = Signal(CHARACTER), Signal(), Signal()
        m.d.comb += write.data.eq(Mux(turning, neighbour.data, typed))
        m.d.sync += [write.en.eq(0), typed.eq(SPACE), turning.eq(0), advance.eq(0)]
        with m.If(advance):
            m.d.sync += cursor.eq(plus_one(cursor))
        with m.If(closing & advance):
            m.d.sync += gap_end.eq(plus_one(gap_end))
        with m.Elif(~closing & ~gap):
            m.d.sync += gap_end.eq(cursor)

        touched, typing, resume_at = Signal(), self.typing, Signal()
        fetched = ~write.en & ~delayed(m, "unread", write.en | self.ready)
        full = cursor[-1]
        with m.FSM():
            # From the cursor on, each place gets a space, or the letter that closes the gap.
            with m.State("WIPING"), m.If(fetched):
                with m.If(~full):
                    m.d.sync += [write.en.eq(1), advance.eq(1), turning.eq(closing & ~gap_end[-1])]
                with m.Else():
                    m.d.sync += [cursor.eq(resume_at), closing.eq(0), gap.eq(0)]
                    with m.If(touched | closing | (player == PLAYERS - 1)):
                        m.next = "EDITING"
                    with m.Else():  # only after a reset
                        m.d.sync += player.eq(plus_one(player))

            with m.State("EDITING"):
                m.d.sync += player.eq(self.player)
                m.d.comb += [self.ready.eq(1), self.done.eq(press.fire & ~(press.text & typing))]
                with m.If(self.done | press.back):
                    m.d.sync += [resume_at.eq(0), touched.eq(0), typing.eq(0), closing.eq(1)]
                    m.next = "WIPING"
                with m.Elif(press.text | press.erase):
                    m.d.sync += [touched.eq(1), typing.eq(1), gap.eq(press.erase)]
                    with m.If(~touched):  # the rest of the old name is wiped
                        m.d.sync += resume_at.eq(press.text)
                        m.next = "WIPING"
                    with m.If(press.text & ~full):
                        m.d.sync += [write.en.eq(1), typed.eq(press.character), advance.eq(1)]
                    with m.Elif(press.erase & (cursor != 0)):
                        m.d.sync += [write.en.eq(1), cursor.eq(minus_one(cursor))]
                with m.Elif(press.up | press.down | press.left | press.right):
                    m.d.sync += [touched.eq(1), typing.eq(0), gap.eq(0)]
                    with m.If(press.left & (cursor != 0) | full):
                        m.d.sync += cursor.eq(minus_one(cursor))
                    with m.Elif(press.right & (cursor != NAME_LENGTH - 1)):
                        m.d.sync += advance.eq(1)
                    with m.Elif(press.up | press.down):
                        m.d.sync += [write.en.eq(1), turning.eq(1)]
        return m
