"""Names and scores, from their memories into the form in which they are shown.

Each needs time before a field's first cell. ``clocks`` counts that time, and its top bit says that
it is over.
"""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from .. import bcd
from ..io.characters import CHARACTER
from ..logic import tabulate
from .ledger import TOTAL_BITS, Entry, LedgerPort, Place
from .names import SPACE, NamePort
from .ports import NAME_LENGTH, PLAYERS

__all__ = ["STUDY", "NameReader", "ScoreReader"]

STUDY = 16  # two clocks to fetch a score, and one for each of its bits
DECIMAL = 17  # bits: five digits, of which the first is 0 or 1


def _turn_to_the_right(length: int) -> int:
    """How far a name is turned round. A length of 0 stands for a full one, which stays put."""
    return (length + 1) % NAME_LENGTH if length else 0


class NameReader(wiring.Component):
    """Measures a name, and then gives its letters, set to the left or to the right.

    To set a name to the right is to turn it round: the spaces behind it come in at the front. One
    stays behind if there is room, as there is one behind a score.

    Members
    -------
    names : In(NamePort)
    clocks : In(range(STUDY + 1))
    player : In(range(3))
    to_the_right : In(1)
    place : In(range(8))
        Counted from the right.
    letter : Out(7)
        It answers a clock late.
    named : Out(1)
        Not all its letters are spaces.
    """

    names: In(NamePort)
    clocks: In(range(STUDY + 1))
    player: In(range(PLAYERS))
    to_the_right: In(1)
    place: In(range(NAME_LENGTH))
    letter: Out(CHARACTER)
    named: Out(1)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        # Clocks 8 to 15 ask for a letter each, so the low bits of the next are the length so far.
        measuring, length = Signal(), Signal.like(self.place)
        m.d.sync += measuring.eq(self.clocks[3])
        with m.If(self.clocks[3:] == 0):
            m.d.sync += self.named.eq(0)
        with m.If(measuring & (self.letter != SPACE)):
            m.d.sync += [length.eq(self.clocks), self.named.eq(1)]

        turn = tabulate(_turn_to_the_right, length)
        from_left = ~self.place + Mux(self.to_the_right, turn, 0)
        m.d.comb += [
            self.names.player.eq(self.player),
            self.names.place.eq(Mux(self.clocks[-1], from_left, self.clocks)),
            self.letter.eq(self.names.character),
        ]
        return m


class ScoreReader(wiring.Component):
    """Fetches an entry, and makes its points decimal, a bit at each clock.

    Members
    -------
    scores : In(LedgerPort)
    clocks : In(range(STUDY + 1))
        It must stay at 0 while the ledger is busy.
    place : In(Place)
    entry : Out(Entry)
    decimal : Out(17)
        BCD.
    """

    scores: In(LedgerPort)
    clocks: In(range(STUDY + 1))
    place: In(Place)
    entry: Out(Entry)
    decimal: Out(DECIMAL)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.d.comb += self.scores.place.eq(self.place)
        with m.If(self.clocks.matches(*range(STUDY - TOTAL_BITS))):
            m.d.sync += [self.entry.eq(self.scores.entry), self.decimal.eq(0)]
        with m.Elif(~self.clocks[-1]):
            bit = self.entry.points.bit_select(~self.clocks[:-1], 1)  # the highest first
            m.d.sync += self.decimal.eq(bcd.shift_in(self.decimal, bit))
        return m
