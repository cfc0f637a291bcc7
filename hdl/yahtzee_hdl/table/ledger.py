"""Every player's card, totals and all, in one memory."""

from amaranth import Cat, Module, Mux
from amaranth.lib import data, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..enums import Enum
from ..io.memories import avoid_collisions
from ..rules import MAX_SCORE, YAHTZEE_BONUS, Category
from .ports import PLAYERS, ROUNDS

__all__ = ["LINE", "TOTAL", "Entry", "Ledger", "LedgerPort", "Place", "Posting", "Sum"]

LINE = 5  # bits: a Category or a Sum
TOTAL = (ROUNDS * MAX_SCORE).bit_length()


class Sum(Enum, shape=LINE):
    """The lines of a card that come after the categories."""

    UPPER_TOTAL = len(Category)
    BONUS = UPPER_TOTAL + 1
    YAHTZEE_100S = BONUS + 1
    LOWER_TOTAL = YAHTZEE_100S + 1
    GRAND_TOTAL = LOWER_TOTAL + 1
    ALL_ROUNDS = GRAND_TOTAL + 1


class Place(data.Struct):
    line: LINE
    seat: range(PLAYERS)


class Entry(data.Struct):
    """What a line holds. While it is open, ``points`` is the last offer that was pencilled in."""

    points: TOTAL
    offered: 1  # the rules allowed that offer
    filled: 1


class Posting(data.Struct):
    """One step's work on one line."""

    place: Place
    points: range(YAHTZEE_BONUS + 1)
    offered: 1
    filled: 1
    add: 1  # to what the line holds, rather than in its place
    write: 1


#: The screen's way in, seen from the ledger. ``entry`` answers a clock after ``place``, unless
#: ``busy``.
LedgerPort = wiring.Signature({"place": In(Place), "entry": Out(Entry), "busy": Out(1)})


class Ledger(wiring.Component):
    """The memory, and the one adder that serves all its totals. Numbers are binary.

    Members
    -------
    step : In(1)
        Carries out ``posting``, which must have stood for four clocks.
    posting : In(Posting)
        The memory has one read port: while a posting adds, the screen waits.
    held : Out(Entry)
        At ``step``: what the line holds, if ``posting.add``.
    total : Out(TOTAL)
        At ``step``: the points that it will hold.
    screen : Out(LedgerPort)

    Attributes
    ----------
    entries : Memory
        By :class:`Place`, for proofs.
    """

    step: In(1)
    posting: In(Posting)
    held: Out(Entry)
    total: Out(TOTAL)
    screen: Out(LedgerPort)

    def __init__(self) -> None:
        self.entries = Memory(shape=Entry, depth=1 << Place.as_shape().size, init=[])
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.entries = self.entries
        read, write, posting = self.entries.read_port(), self.entries.write_port(), self.posting
        avoid_collisions(m, write, read)
        m.d.sync += [
            self.held.eq(Mux(posting.add, read.data, 0)),
            self.total.eq(self.held.points + posting.points),
        ]
        m.d.comb += [
            read.addr.eq(Mux(posting.add, posting.place, self.screen.place)),
            write.addr.eq(posting.place),
            write.data.eq(Cat(self.total, posting.offered, posting.filled)),
            write.en.eq(self.step & posting.write),
            self.screen.entry.eq(read.data),
            self.screen.busy.eq(posting.add),
        ]
        return m
