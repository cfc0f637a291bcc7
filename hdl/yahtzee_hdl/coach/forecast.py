"""The worth of each card that can follow this one."""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import named, one_of, plus_one
from ..rules import DICE, FACE, UPPER, Category, HouseRules
from .network import Network
from .weights import Weights
from .worths import CARD, Outcomes, outcome_row

__all__ = ["Forecast"]


class Forecast(wiring.Component):
    """After a reset, puts each of the 44 cards that an entry can lead to through the network.

    They are 0 to 5 dice in each upper category, one card for each lower category, and one more for
    a Yahtzee of 50 points. The worths for filled categories mean nothing.

    Members
    -------
    card : In(CARD)
    novice : In(1)
        Looks no further than this turn: a card is worth only the upper bonus, if it has that.
    outcomes : Out(Outcomes)
    done : Out(1)
        From after the last outcome.
    """

    card: In(CARD)
    novice: In(1)
    outcomes: Out(Outcomes)
    done: Out(1)

    def __init__(self, weights: Weights, rules: HouseRules) -> None:
        self.weights, self.rules = weights, rules
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.network = network = Network(self.weights, self.rules)

        category = Signal(Category)
        count = Signal(range(DICE + 1))  # as for outcome_row
        number = category.as_value()
        upper = named(m, "upper", one_of(category, *UPPER))
        yahtzee = named(m, "yahtzee", category == Category.YAHTZEE)
        highest_count = Mux(upper, DICE, yahtzee)
        following = network.card

        outcome = self.outcomes.payload
        # A full card has nothing to come but its bonus, so the last turn needs no estimate.
        m.d.comb += network.estimate.eq(~self.novice & following.unfilled.any())
        m.d.sync += [
            self.outcomes.valid.eq(network.done),
            outcome.row.eq(outcome_row(category, count)),
            outcome.worth.eq(network.worth),
        ]

        with m.FSM():
            with m.State("MAKING_THE_CARD"):
                m.d.sync += [
                    following.unfilled.eq(self.card.unfilled & ~(1 << number)),
                    following.has_fifty.eq(self.card.has_fifty | (yahtzee & count[0])),
                    following.upper.eq(self.card.upper),
                ]
                with m.If(upper & count.any()):  # one die more than on the last card
                    m.d.sync += following.upper.eq(following.upper + plus_one(number[:FACE]))
                m.next = "EVALUATING"

            with m.State("EVALUATING"):
                m.d.comb += network.run.eq(1)
                with m.If(network.done):
                    m.next = "MAKING_THE_CARD"
                    with m.If(count != highest_count):
                        m.d.sync += count.eq(plus_one(count))
                    with m.Elif(~yahtzee):
                        m.d.sync += [count.eq(0), number.eq(plus_one(number))]
                    with m.Else():
                        m.next = "DONE"

            with m.State("DONE"):
                m.d.comb += self.done.eq(1)
        return m
