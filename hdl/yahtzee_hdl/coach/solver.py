"""The table of worths, and the pipeline that carries steps out on it."""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..logic import delayed, one_of
from ..rules import DICE, Category, Rules
from .best import Best
from .entries import Entry
from .keeps import KeepRow
from .mean import Mean
from .planner import STEP, Action
from .worths import ADDRESS, CARD, FRACTION, WORTH, Outcomes

__all__ = ["Solver"]


class Solver(wiring.Component):
    """Carries out a step on every clock: find its row, read it, add the points, and weigh that.

    A step reads the table two clocks after it arrives and writes two clocks after that, so what
    one step stores is there for the third step after it.

    Parameters
    ----------
    rules : Rules or str

    Members
    -------
    card : In(CARD)
    outcomes : In(Outcomes)
        Only before the first step.
    step : In(STEP)
    answered : Out(1)
        An ``ANSWER`` has come through. The advice stays until the next step that tries a move.
    keep : Out(5)
        That of the best move; all five for an entry.
    category : Out(Category)
        That of the best entry.
    """

    card: In(CARD)
    outcomes: In(Outcomes)
    step: In(STEP)
    answered: Out(1)
    keep: Out(DICE)
    category: Out(Category)

    def __init__(self, *, rules: Rules | str) -> None:
        self.rules = Rules(rules)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.entry = entry = Entry(rules=self.rules)
        m.submodules.keep_row = keep_row = KeepRow()
        m.submodules.best = best = Best()
        m.submodules.mean = mean = Mean()
        m.submodules.table = table = Memory(shape=WORTH, depth=1 << ADDRESS.size, init=[])
        read, write = table.read_port(), table.write_port()

        # Find the row.
        step = self.step
        m.d.comb += [
            entry.card.eq(self.card),
            entry.dice.eq(step.dice),
            entry.category.eq(step.category),
            keep_row.dice.eq(step.dice),
            keep_row.keep.eq(step.keep),
        ]

        # Read it.
        step = delayed(m, "finding", step, Entry.LATENCY)
        entering = step.action == Action.TRY_ENTRY
        address = Signal(ADDRESS)
        m.d.comb += [
            address.row.eq(Mux(entering, entry.row, keep_row.row)),
            address.page.eq(~entering & (step.page | step.keep.all())),
            read.addr.eq(address),
        ]
        legal = Mux(entering, entry.allowed, (step.action == Action.TRY_KEEP) & ~entry.automatic)
        points = delayed(m, "points", Mux(entering, entry.points, 0))

        # Add the points.
        worth = delayed(m, "worth", (read.data + (points << FRACTION))[: WORTH.width])

        # Weigh the move, or store the result.
        step = delayed(m, "weighing", step, 2)
        address = delayed(m, "address", address, 2)
        ending = one_of(step.action, Action.STORE, Action.ANSWER)
        m.d.comb += [
            best.worth.eq(worth),
            best.row.eq(address.row),
            best.offer.eq(delayed(m, "legal", legal, 2)),
            best.clear.eq(ending),
            mean.worth.eq(worth),
            mean.add.eq(step.action == Action.ADD),
            mean.clear.eq(ending),
            self.answered.eq(step.action == Action.ANSWER),
        ]
        with m.If(best.better):
            m.d.sync += self.keep.eq(step.keep)
            with m.If(step.action == Action.TRY_ENTRY):
                m.d.sync += self.category.eq(step.category)

        # The best and the mean are 0 unless they are in use, so an OR does for a multiplexer.
        outcome = self.outcomes.payload
        m.d.comb += [
            write.en.eq(self.outcomes.valid | (step.action == Action.STORE)),
            write.addr.eq(Mux(self.outcomes.valid, outcome.row, address)),
            write.data.eq(Mux(self.outcomes.valid, outcome.worth, 0) | best.best | mean.mean),
            # No step needs a row while it is written. Saying so spares a bypass around the RAM.
            read.en.eq(~write.en | (write.addr != read.addr)),
        ]
        return m
