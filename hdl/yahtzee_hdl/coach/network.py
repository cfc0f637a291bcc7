"""The worth of a card, from a small neural network."""

from amaranth import Cat, Module, Mux, Signal, signed
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..logic import delayed, reaches
from ..rules import UPPER
from .weights import BIAS, CORRECTION, MOST_TERMS, TERM, WEIGHT_FRACTION, Weights
from .worths import CARD, FRACTION, WORTH

__all__ = ["SUM", "Network"]

#: A unit's sum. Like the total, it may wrap on the way to a value that fits.
SUM = signed(WORTH.width - FRACTION + WEIGHT_FRACTION)
STAGES = 3  # of the pipeline: fetch a term, look its input up, add its weight


class Network(wiring.Component):
    """About how many points a card has still to come, give or take a constant for each turn. The
    upper bonus counts as still to come even when it is earned.

    The network is one layer of rectified units (ReLUs), which are added up. Its inputs are bits, so
    it needs no multiplier: it runs through a ROM of terms, one a clock, and adds the weight of each
    whose input is 1. A table corrects it for the way that the upper bonus comes nearer in steps.

    Members
    -------
    card : In(CARD)
        It must stand while ``run`` is high.
    run : In(1)
        High until ``done``; then low for a clock or more.
    done : Out(1)
        For one clock, after ``run`` has been high for a clock a term and two more.
    worth : Out(WORTH)
        With ``done``.
    bonus : Out(1)
        With ``done``: the card has earned the upper bonus.
    """

    card: In(CARD)
    run: In(1)
    done: Out(1)
    worth: Out(WORTH)
    bonus: Out(1)

    def __init__(self, weights: Weights, upper_target: int) -> None:
        self.weights, self.upper_target = weights, upper_target
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        terms, corrections = self.weights.terms(), self.weights.corrections
        m.submodules.terms = rom = Memory(shape=TERM, depth=MOST_TERMS, init=terms)
        term = rom.read_port()
        m.submodules.corrections = rom = Memory(shape=CORRECTION, depth=64 * 32, init=corrections)
        correction = rom.read_port()

        card = self.card
        earned = reaches(card.upper, self.upper_target)
        upper = delayed(m, "upper", Mux(earned, 63, card.upper[:6]))
        m.d.sync += self.bonus.eq(earned)
        m.d.comb += correction.addr.eq(Cat(upper[:5], card.unfilled[: len(UPPER)]))

        # Fetch a term.
        m.d.sync += term.addr.eq(Mux(self.run, term.addr + 1, 0))
        m.d.comb += self.done.eq(delayed(m, "last", term.addr == len(terms) - 1, STAGES))

        # Look its input up.
        inputs = Cat(card.unfilled, card.has_fifty, upper, self.bonus, 1)  # as INPUTS names them
        is_one = delayed(m, "is_one", inputs.bit_select(term.data.input, 1))
        is_bias = delayed(m, "is_bias", term.data.input.matches(*BIAS.values()))
        is_negative = delayed(m, "is_negative", term.data.input[0])
        weight = delayed(m, "weight", term.data.weight)

        # Add it. The sign trick: -max(x, 0) is min(-x, 0). So a unit that takes points away has
        # its weights negated and counts when it is negative, and no subtractor is needed.
        unit, total = Signal(SUM), Signal(SUM.width)
        negative = Signal()
        active = unit[-1] == negative
        with m.If(is_bias):  # one unit ends, and the next begins
            m.d.sync += [unit.eq(weight), negative.eq(is_negative)]
            with m.If(active):
                m.d.sync += total.eq(total + unit)
        with m.Elif(is_one):
            m.d.sync += unit.eq(unit + weight)

        # Until the first unit has begun, the total is the correction.
        with m.If(~delayed(m, "under_way", self.run, STAGES)):
            m.d.sync += total.eq(correction.data << WEIGHT_FRACTION)

        m.d.comb += self.worth.eq(total << FRACTION - WEIGHT_FRACTION)
        return m
