"""The order in which a turn is worked out."""

from amaranth import Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from ..enums import Enum
from ..rules import DICE, HAND, ROLLS, Category
from .keeps import ALL, FACES, KeepCounter

__all__ = ["STEP", "Action", "Planner"]


class Action(Enum, shape=3):
    """What the solver does in one step."""

    NOTHING = 0
    TRY_ENTRY = 1  # weigh entering the dice in the category
    TRY_KEEP = 2  # weigh the keep
    ADD = 3  # add the keep's worth to the mean
    STORE = 4  # the best, or the mean, is the keep's worth
    ANSWER = 5  # the best is the advice


#: ``page`` is that of the keep.
STEP = data.StructLayout(
    {"action": Action, "dice": HAND, "keep": DICE, "category": Category, "page": 1}
)


class Planner(wiring.Component):
    """The steps that fill the table, one a clock, and then those that answer questions.

    The turn is worked out backwards: each hand after the third roll, each keep before it, each
    hand after the second roll, each keep before that. A hand is worth the best of its moves, and a
    keep the mean of the six with one die more. A question is one more hand.

    Members
    -------
    begin : In(1)
        The cards that can follow are in the table.
    dice : In(HAND)
    rolls : In(2)
        The question. It has no effect on the table.
    ask : In(1)
    taken : Out(1)
        The question's steps start. They end with an ``ANSWER``.
    step : Out(STEP)
    """

    begin: In(1)
    dice: In(HAND)
    rolls: In(range(ROLLS + 1))
    ask: In(1)
    taken: Out(1)
    step: Out(STEP)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.counter = counter = KeepCounter()

        rolls = Signal.like(self.rolls, init=ROLLS)  # those used, at the moment being worked out
        answering = Signal()
        n = Signal(DICE)  # a category, a keep or a face, as the state has it

        def go(state: str, first: int = 0) -> None:
            m.d.sync += n.eq(first)
            m.next = state

        step = self.step
        m.d.sync += [
            n.eq(n + 1),
            step.action.eq(Action.NOTHING),
            step.dice.eq(Mux(answering, self.dice, counter.dice)),
            step.keep.eq(counter.keep),
            step.category.eq(n),
            step.page.eq(rolls == 1),
        ]

        with m.FSM():
            with m.State("WAIT"):
                go("WAIT")
                with m.If(self.begin):
                    go("ENTRIES")

            with m.State("ENTRIES"):
                m.d.sync += step.action.eq(Action.TRY_ENTRY)
                with m.If(n == len(Category) - 1):
                    go("KEEPS")
                    with m.If(rolls == ROLLS):
                        go("END_HAND")

            with m.State("KEEPS"):
                m.d.sync += [step.action.eq(Action.TRY_KEEP), step.keep.eq(n)]
                with m.If(n == ALL - 1):
                    go("END_HAND")

            with m.State("END_HAND"):
                go("ENTRIES")
                with m.If(answering):
                    m.d.sync += [step.action.eq(Action.ANSWER), answering.eq(0)]
                    go("READY")
                with m.Else():
                    m.d.sync += step.action.eq(Action.STORE)
                    m.d.comb += counter.advance.eq(1)
                    with m.If(counter.last):
                        m.d.sync += rolls.eq(rolls - 1)
                        go("FACES", 1)

            with m.State("FACES"):
                # The left die is never among fewer than five, so it can be the one more.
                m.d.sync += [step.action.eq(Action.ADD), step.dice[0].eq(n), step.keep[0].eq(1)]
                with m.If(n == FACES):
                    go("DIVIDE")

            with m.State("DIVIDE"):
                go("END_KEEP")

            with m.State("END_KEEP"):
                m.d.sync += step.action.eq(Action.STORE)
                m.d.comb += counter.advance.eq(1)
                with m.If(counter.keep.any()):
                    go("FACES", 1)
                with m.Elif(rolls == 1):
                    go("READY")
                with m.Else():
                    go("ENTRIES")

            with m.State("READY"):
                go("READY")
                with m.If(self.ask):
                    m.d.comb += self.taken.eq(1)
                    m.d.sync += [answering.eq(1), rolls.eq(self.rolls)]
                    go("ENTRIES")
        return m
