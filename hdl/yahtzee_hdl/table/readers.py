"""Names and scores, from their memories into the form in which they are shown.

Each reader does its work once, before a field's first cell. A reset starts it again.
"""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from .. import bcd
from ..io.characters import CHARACTER
from ..logic import delayed, minus_one, tabulate
from .ledger import SUM_BITS, Entry, LedgerPort, Place
from .names import SPACE, NamePort
from .ports import NAME_LENGTH, PLAYERS

__all__ = ["NameReader", "ScoreReader"]

DECIMAL_BITS = 17  # five digits, of which the first is 0 or 1


class NameReader(wiring.Component):
    """Measures a name, and then gives its letters, aligned to the left or to the right.

    To align a name to the right is to rotate it: the spaces behind it come in at the front. If
    there is room, one space stays at the end, as it does after a score.

    Members
    -------
    names : In(NamePort)
    player : In(range(3))
    place : In(range(8))
        Counted from the right.
    measuring : In(1)
        High while ``place`` goes once from left to right.
    align_right : In(1)
    letter : Out(7)
        It answers a clock late.
    named : Out(1)
        The name is not empty.
    """

    names: In(NamePort)
    player: In(range(PLAYERS))
    place: In(range(NAME_LENGTH))
    measuring: In(1)
    align_right: In(1)
    letter: Out(CHARACTER)
    named: Out(1)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        last_place = Signal.like(self.place)  # where the name ends
        letter_place = delayed(m, "place", self.place)
        with m.If(delayed(m, "measuring", self.measuring) & (self.letter != SPACE)):
            m.d.sync += [last_place.eq(letter_place), self.named.eq(1)]

        rotation = tabulate(lambda spaces: -max(spaces - 1, 0) % NAME_LENGTH, last_place)
        from_left = ~self.place + Mux(self.align_right & ~self.measuring, rotation, 0)
        m.d.comb += [
            self.names.player.eq(self.player),
            self.names.place.eq(from_left),
            self.letter.eq(self.names.character),
        ]
        return m


class ScoreReader(wiring.Component):
    """Fetches an entry, and makes its points decimal by double dabble, a bit at each clock.

    Members
    -------
    scores : In(LedgerPort)
        It must not be busy.
    place : In(Place)
    bit : Out(range(14))
        The one that is converted next, from the highest down. It wraps to 15 at the end.
    done : Out(1)
    entry : Out(Entry)
    decimal : Out(17)
        BCD.
    """

    scores: In(LedgerPort)
    place: In(Place)
    bit: Out(range(SUM_BITS), init=SUM_BITS - 1)
    done: Out(1)
    entry: Out(Entry)
    decimal: Out(DECIMAL_BITS)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.d.comb += self.scores.place.eq(self.place)
        with m.FSM():
            with m.State("ADDRESSING"):
                m.next = "READING"

            with m.State("READING"):
                m.d.sync += self.entry.eq(self.scores.entry)
                m.next = "CONVERTING"

            with m.State("CONVERTING"):
                doubled = bcd.shift_in(self.decimal, self.entry.points.bit_select(self.bit, 1))
                m.d.sync += [self.decimal.eq(doubled), self.bit.eq(minus_one(self.bit))]
                with m.If(self.bit == 0):
                    m.next = "DONE"

            with m.State("DONE"):
                m.d.comb += self.done.eq(1)
        return m
