"""The worth of a card, from a small neural network."""

from amaranth import Cat, Module, Mux, Signal, signed
from amaranth.lib import data, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..logic import reaches
from ..rules import UPPER, UPPER_TARGET
from .pipeline import delayed
from .weights import CORRECTION, INPUTS, WEIGHT, WEIGHT_FRACTION, Weights
from .worths import CARD, FRACTION, WORTH

__all__ = ["MOST_TERMS", "SUM", "Network"]

#: A unit's sum. Only the last step counts, so it may wrap on the way, as may the total.
SUM = signed(WORTH.width - FRACTION + WEIGHT_FRACTION)

#: A word of the ROM: a weight and the number of its input. Two other numbers mark a unit's bias.
TERM = data.StructLayout({"weight": WEIGHT, "input": 5})
BIAS = {+1: 0b11110, -1: 0b11111}
MOST_TERMS = 256  # one block RAM


class Network(wiring.Component):
    """About how many points a card has still to come, give or take a constant for each turn. The
    35 count as still to come even when they are earned.

    The network is one layer of rectified units, which are added up. All its inputs are bits, so it
    needs no multiplier: it runs through a ROM of terms, one a clock, and adds the weight of each
    whose input is 1. A table corrects it for the way that the 35 come in steps.

    Parameters
    ----------
    weights : Weights

    Members
    -------
    card : In(CARD)
        It must stand while ``run`` is high.
    run : In(1)
        High until ``done``; then low for a clock or more.
    done : Out(1)
        For one clock, two more after ``run`` rose than there are ``terms``.
    worth : Out(WORTH)
        With ``done``.
    bonus : Out(1)
        With ``done``: the card has earned the 35.
    """

    card: In(CARD)
    run: In(1)
    done: Out(1)
    worth: Out(WORTH)
    bonus: Out(1)

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.terms = []
        for unit in weights.units:
            self.terms.append({"input": BIAS[unit.sign], "weight": unit.bias})
            self.terms += [{"input": INPUTS.index(i), "weight": w} for i, w in unit.weights.items()]
        self.terms.append({"input": BIAS[+1]})  # ends the last unit
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        flat = [correction for row in self.weights.corrections for correction in row]
        m.submodules.corrections = corrections = Memory(
            shape=CORRECTION, depth=len(flat), init=flat
        )
        m.submodules.terms = terms = Memory(shape=TERM, depth=MOST_TERMS, init=self.terms)
        correction, term = corrections.read_port(), terms.read_port()

        card = self.card
        earned = reaches(card.upper, UPPER_TARGET)
        upper = delayed(m, "upper", Mux(earned, 63, card.upper[:6]))
        m.d.sync += self.bonus.eq(earned)
        m.d.comb += correction.addr.eq(Cat(upper[:5], card.unfilled[: len(UPPER)]))

        # Fetch a term.
        m.d.sync += term.addr.eq(Mux(self.run, term.addr + 1, 0))
        m.d.comb += self.done.eq(delayed(m, "last", term.addr == len(self.terms) - 1, 3))

        # Look its input up.
        inputs = Cat(card.unfilled, card.has_fifty, upper, self.bonus)
        counts = delayed(m, "counts", inputs.bit_select(term.data.input, 1))
        is_bias = delayed(m, "is_bias", term.data.input.matches(*BIAS.values()))
        is_negative = delayed(m, "is_negative", term.data.input[0])
        weight = delayed(m, "weight", term.data.weight)

        # Add it. Subtracting a sum that counts when positive is adding one, with its weights
        # negated, that counts when negative: so units have a sign, and nothing is subtracted.
        unit, total = Signal(SUM), Signal(SUM.width)
        negative = Signal()
        with m.If(is_bias):
            m.d.sync += [unit.eq(weight), negative.eq(is_negative)]
            with m.If(unit[-1] == negative):
                m.d.sync += total.eq(total + unit)
        with m.Elif(counts):
            m.d.sync += unit.eq(unit + weight)
        with m.If(~delayed(m, "under_way", self.run, 3)):
            m.d.sync += total.eq(correction.data << WEIGHT_FRACTION)

        m.d.comb += self.worth.eq(total << FRACTION - WEIGHT_FRACTION)
        return m
