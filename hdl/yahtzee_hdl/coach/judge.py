"""What a move gives up against the best one."""

from amaranth import Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from ..rules import DICE, Category
from .worths import WORTH

__all__ = ["Judge", "Move", "Tried"]


class Move(data.Struct):
    keep: DICE  # bit 0 is the left die; all five means: enter ``category``
    category: Category


class Tried(data.Struct):
    """A move that the solver is comparing with the best so far."""

    valid: 1
    move: Move
    worth: WORTH


class Judge(wiring.Component):
    """The solver tries every move for an answer anyway. So this only notes the worth of one of
    them as it passes, and takes it from that of the best.

    Members
    -------
    move : In(Move)
    tried : In(Tried)
    best : In(WORTH)
    answered : In(1)
        From the :class:`Solver`.
    cost : Out(WORTH)
        From the clock after ``answered``. It means nothing for a move that the rules forbid.
    """

    move: In(Move)
    tried: In(Tried)
    best: In(WORTH)
    answered: In(1)
    cost: Out(WORTH)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        move, tried, worth = self.move, self.tried.move, Signal(WORTH)

        same_entry = Mux(move.keep.all(), tried.category == move.category, 1)
        with m.If(self.tried.valid & (tried.keep == move.keep) & same_entry):
            m.d.sync += worth.eq(self.tried.worth)
        with m.If(self.answered):
            m.d.sync += self.cost.eq(self.best - worth)
        return m
