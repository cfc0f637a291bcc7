"""The table of worths, and the pipeline that executes instructions on it."""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..logic import delayed, one_of
from ..rules import DICE, Category, HouseRules
from .best import Best
from .entries import EntryScorer
from .keeps import KeepRow
from .mean import Mean
from .planner import Action, Instruction
from .worths import CARD, FRACTION, WORTH, WORTH_ADDRESS, Outcomes

__all__ = ["Solver"]


class Solver(wiring.Component):
    """Executes an instruction on every clock, in a pipeline::

        clock    0, 1            2          3                 4
                 find the row    read it    add the points    compare, add or store

    So what one instruction stores is there for the third after it.

    Members
    -------
    card : In(CARD)
    outcomes : In(Outcomes)
        Only before the first instruction.
    instruction : In(Instruction)
    answered : Out(1)
        An ``ANSWER`` has come through. The advice stays until the next move is tried.
    keep : Out(5)
        That of the best move; all five for an entry.
    category : Out(Category)
        That of the best entry.
    """

    card: In(CARD)
    outcomes: In(Outcomes)
    instruction: In(Instruction)
    answered: Out(1)
    keep: Out(DICE)
    category: Out(Category)

    def __init__(self, scorer: wiring.Component, rules: HouseRules) -> None:
        self.entry, self.best = EntryScorer(scorer, rules), Best()
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.entry = entry = self.entry
        m.submodules.keep_row = keep_row = KeepRow()
        m.submodules.best = best = self.best
        m.submodules.mean = mean = Mean()
        m.submodules.table = table = Memory(shape=WORTH, depth=1 << WORTH_ADDRESS.size, init=[])
        read, write = table.read_port(), table.write_port()

        # Find the row.
        m.d.comb += [
            entry.card.eq(self.card),
            entry.dice.eq(self.instruction.dice),
            entry.category.eq(self.instruction.category),
            keep_row.dice.eq(self.instruction.dice),
            keep_row.keep.eq(self.instruction.keep),
        ]

        # Read it.
        reading = delayed(m, "reading", self.instruction, EntryScorer.LATENCY)
        is_entry, is_hand = reading.action == Action.TRY_ENTRY, reading.keep.all()
        address = Signal(WORTH_ADDRESS)
        m.d.comb += [
            address.row.eq(Mux(is_entry, entry.row, keep_row.row)),
            address.page.eq(~is_entry & (reading.page | is_hand)),
            read.addr.eq(address),
        ]
        legal_keep = (reading.action == Action.TRY_KEEP) & ~entry.automatic
        legal = Mux(is_entry, entry.allowed, legal_keep)
        points = delayed(m, "points", Mux(is_entry, entry.points, 0))

        # Add the points.
        worth = delayed(m, "worth", (read.data + (points << FRACTION))[: WORTH.width])

        # Compare the move with the best, or add it to the mean.
        executing, address = delayed(m, "executing", reading, 2), delayed(m, "address", address, 2)
        ending = one_of(executing.action, Action.STORE, Action.ANSWER)
        m.d.comb += [
            best.worth.eq(worth),
            best.row.eq(address.row),
            best.offer.eq(delayed(m, "legal", legal, 2)),
            best.clear.eq(ending),
            mean.worth.eq(worth),
            mean.add.eq(executing.action == Action.ADD),
            mean.clear.eq(ending),
            self.answered.eq(executing.action == Action.ANSWER),
        ]
        with m.If(best.better):
            m.d.sync += self.keep.eq(executing.keep)
            with m.If(executing.action == Action.TRY_ENTRY):
                m.d.sync += self.category.eq(executing.category)

        # Store. The best and the mean are 0 unless in use, so an OR does for a multiplexer.
        outcome = self.outcomes.payload
        collision = write.en & (write.addr == read.addr)
        m.d.comb += [
            write.en.eq(self.outcomes.valid | (executing.action == Action.STORE)),
            write.addr.eq(Mux(self.outcomes.valid, outcome.row, address)),
            write.data.eq(Mux(self.outcomes.valid, outcome.worth, 0) | best.best | mean.mean),
            read.en.eq(~collision),  # such a read is never used; this saves bypass logic
        ]
        return m
