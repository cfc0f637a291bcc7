"""The order in which a turn is worked out."""

from amaranth import Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from ..enums import Enum
from ..logic import plus_one
from ..rules import DICE, FACE, HAND, MOST_ROLLS, Category
from .keeps import ALL_FIVE, KeepCounter

__all__ = ["Action", "Instruction", "Planner"]


class Action(Enum, shape=3):
    """The solver's opcodes."""

    NOTHING = 0
    TRY_ENTRY = 1  # offer entering the dice in the category, as the best move
    TRY_KEEP = 2  # offer the keep
    ADD = 3  # add the keep's worth to the mean
    STORE = 4  # the best, or the mean, is the keep's worth
    ANSWER = 5  # the best is the advice


class Instruction(data.Struct):
    action: Action
    dice: HAND
    keep: DICE
    category: Category
    page: 1  # of the table, for the keep


class Planner(wiring.Component):
    """The instructions that fill the table, one a clock, and then those that answer questions.

    The turn is worked out backwards: each hand after the third roll, each keep before it, each
    hand after the second roll, each keep before that. A hand is worth the best of its moves, and a
    keep the mean of the six with one die more. A question is one more hand.

    Parameters
    ----------
    rolls_a_turn : int
        With fewer than three, the work begins further on. With one, no table is needed.

    Members
    -------
    begin : In(1)
        The cards that can follow are in the table.
    dice : In(HAND)
    rolls : In(2)
        The question. It has no effect on the table.
    ask : In(1)
    taken : Out(1)
        The question's instructions start. They end with an ``ANSWER``.
    instruction : Out(Instruction)
    """

    begin: In(1)
    dice: In(HAND)
    rolls: In(range(MOST_ROLLS + 1))
    ask: In(1)
    taken: Out(1)
    instruction: Out(Instruction)

    def __init__(self, rolls_a_turn: int) -> None:
        self.rolls_a_turn = rolls_a_turn
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.counter = counter = KeepCounter()

        # The rolls that are used, at the moment being worked out.
        rolls = Signal.like(self.rolls, init=self.rolls_a_turn)
        answering = Signal()
        last_roll, first_roll = rolls == self.rolls_a_turn, rolls == 1

        # Three loop counters. Each counts in one state, and stands at its start in the others.
        category, keep, face = Signal(range(len(Category))), Signal(DICE), Signal(FACE, init=1)
        m.d.sync += [category.eq(0), keep.eq(0), face.eq(1)]

        instruction = self.instruction
        m.d.sync += [
            instruction.action.eq(Action.NOTHING),
            instruction.dice.eq(Mux(answering, self.dice, counter.dice)),
            instruction.keep.eq(counter.keep),
            instruction.category.eq(category),
            instruction.page.eq(first_roll),
        ]

        with m.FSM():
            with m.State("WAITING"), m.If(self.begin):
                m.next = "TRYING_ENTRIES" if self.rolls_a_turn > 1 else "READY"

            with m.State("TRYING_ENTRIES"):
                m.d.sync += instruction.action.eq(Action.TRY_ENTRY)
                m.d.sync += category.eq(plus_one(category))
                with m.If(category == Category.YAHTZEE):
                    with m.If(last_roll):
                        m.next = "ENDING_HAND"
                    with m.Else():
                        m.next = "TRYING_KEEPS"

            with m.State("TRYING_KEEPS"):
                m.d.sync += [instruction.action.eq(Action.TRY_KEEP), instruction.keep.eq(keep)]
                m.d.sync += keep.eq(plus_one(keep))
                with m.If(keep == ALL_FIVE - 1):  # to keep all five is to make an entry
                    m.next = "ENDING_HAND"

            with m.State("ENDING_HAND"):
                with m.If(answering):
                    m.d.sync += [instruction.action.eq(Action.ANSWER), answering.eq(0)]
                    m.next = "READY"
                with m.Else():
                    m.d.sync += instruction.action.eq(Action.STORE)
                    m.d.comb += counter.advance.eq(1)
                    m.next = "TRYING_ENTRIES"
                    with m.If(counter.last):
                        m.d.sync += rolls.eq(rolls - 1)
                        m.next = "ADDING_FACES"

            with m.State("ADDING_FACES"):
                # A keep of under five dice never uses the left die, so that is the added one.
                m.d.sync += [instruction.dice[0].eq(face), instruction.keep[0].eq(1)]
                m.d.sync += [instruction.action.eq(Action.ADD), face.eq(plus_one(face))]
                with m.If(face == 6):
                    m.next = "DIVIDING"

            with m.State("DIVIDING"):
                m.next = "ENDING_KEEP"

            with m.State("ENDING_KEEP"):
                m.d.sync += instruction.action.eq(Action.STORE)
                m.d.comb += counter.advance.eq(1)
                with m.If(counter.keep.any()):  # the keep of no dice comes last
                    m.next = "ADDING_FACES"
                with m.Elif(first_roll):
                    m.next = "READY"
                with m.Else():
                    m.next = "TRYING_ENTRIES"

            with m.State("READY"), m.If(self.ask):
                m.d.comb += self.taken.eq(1)
                m.d.sync += [answering.eq(1), rolls.eq(self.rolls)]
                m.next = "TRYING_ENTRIES"
        return m
