"""Every player's card, totals and all, in one memory."""

from amaranth import Cat, Module, Mux
from amaranth.lib import data, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..enums import Enum
from ..io.memories import avoid_collisions
from ..rules import MOST_SCORE, YAHTZEE_BONUS, Category
from .ports import PLAYERS, ROUNDS

__all__ = [
    "LINE_BITS",
    "SUM_BITS",
    "Entry",
    "Ledger",
    "LedgerPort",
    "Place",
    "Posting",
    "PostingPort",
    "Sum",
]

LINE_BITS = 5  # for a Category or a Sum
SUM_BITS = (ROUNDS * MOST_SCORE).bit_length()


class Sum(Enum, shape=LINE_BITS):
    """The lines of a card that come after the categories."""

    UPPER_TOTAL = len(Category)
    BONUS = UPPER_TOTAL + 1
    YAHTZEE_100S = BONUS + 1
    LOWER_TOTAL = YAHTZEE_100S + 1
    GRAND_TOTAL = LOWER_TOTAL + 1
    ALL_ROUNDS = GRAND_TOTAL + 1


class Place(data.Struct):
    """The address of a line::

      6   5   4   3   2   1   0
    +-------+-------------------+
    | seat  |       line        |    line 0 to 12 is a Category, and 13 to 18 a Sum
    +-------+-------------------+
    """

    line: LINE_BITS
    seat: range(PLAYERS)


class Entry(data.Struct):
    """What a line holds. While it is open, ``points`` is the last offer that was pencilled in."""

    points: SUM_BITS
    offered: 1  # the rules allowed that offer
    filled: 1


class Posting(data.Struct):
    """One step's work on one line."""

    place: Place
    points: range(YAHTZEE_BONUS + 1)
    offered: 1
    filled: 1
    add: 1  # add the points to the line, and do not replace it
    write: 1


#: The scorekeeper's port, seen from the ledger. It answers by the step that carries out
#: ``posting``.
PostingPort = wiring.Signature(
    {
        "posting": In(Posting),
        "held": Out(Entry),  # what the line holds, if ``posting.add``
        "total": Out(SUM_BITS),  # the points that it will hold
    }
)

#: The screen's port, seen from the ledger. ``entry`` answers a clock after ``place``, unless
#: ``busy``.
LedgerPort = wiring.Signature({"place": In(Place), "entry": Out(Entry), "busy": Out(1)})


class Ledger(wiring.Component):
    """The memory, and the one adder that serves all its totals. Numbers are binary.

    Members
    -------
    step : In(1)
        Carries out the posting, which must have stood for four clocks.
    keeper : Out(PostingPort)
    screen : Out(LedgerPort)
        The memory has one read port: while a posting adds, the screen waits.

    Attributes
    ----------
    entries : Memory
        By :class:`Place`, for proofs.
    """

    step: In(1)
    keeper: Out(PostingPort)
    screen: Out(LedgerPort)

    def __init__(self) -> None:
        self.entries = Memory(shape=Entry, depth=1 << Place.as_shape().size, init=[])
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.entries = self.entries
        read, write = self.entries.read_port(), self.entries.write_port()
        posting, held, total = self.keeper.posting, self.keeper.held, self.keeper.total
        avoid_collisions(m, write, read)
        m.d.sync += [
            held.eq(Mux(posting.add, read.data, 0)),
            total.eq(held.points + posting.points),
        ]
        m.d.comb += [
            read.addr.eq(Mux(posting.add, posting.place, self.screen.place)),
            write.addr.eq(posting.place),
            write.data.eq(Cat(total, posting.offered, posting.filled)),
            write.en.eq(self.step & posting.write),
            self.screen.entry.eq(read.data),
            self.screen.busy.eq(posting.add),
        ]
        return m
