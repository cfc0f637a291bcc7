"""The worth of a card, from a small neural network."""

from amaranth import Cat, Module, Mux, Signal, signed
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..lfsr import shift, shift_int
from ..logic import delayed, reaches, tabulate
from ..rules import DICE, UPPER, HouseRules
from ..timing import TAPS
from .weights import BIAS, NEED_BITS, TERM, WEIGHT_FRACTION, Weights
from .worths import CARD, FRACTION, WORTH

__all__ = ["SUM", "Network"]

#: A unit's sum. Like the total, it may wrap on the way to a value that fits.
SUM = signed(WORTH.width - FRACTION + WEIGHT_FRACTION)
STAGES = 3  # of the pipeline: fetch a term, look its input up, add its weight


def _most_points(unfilled: int) -> int:
    """What these open upper categories can add to the upper sum."""
    return DICE * sum(face for face in range(1, 7) if unfilled >> face - 1 & 1)


class Network(wiring.Component):
    """Estimates the points that a card has still to come, apart from a constant for each turn. The
    upper bonus counts as still to come even when it is earned.

    The network is one layer of rectified units (ReLUs), which are added up. Its inputs are bits, so
    it needs no multiplier: it runs through a ROM of terms, one a clock, and adds the weight of each
    whose input is 1.

    The first units leave the upper bonus out. If that is earned, or out of reach, its worth is
    known, and the run ends there. Otherwise the other units estimate it, and a table corrects them
    for the way that the bonus comes nearer in steps.

    Members
    -------
    card : In(CARD)
    estimate : In(1)
        While low, a card is worth only the upper bonus, if it has that. Like ``card``, it must
        stand while ``run`` is high.
    run : In(1)
        High until ``done``; then low for a clock or more.
    done : Out(1)
        For one clock, after ``run`` has been high for a clock a term and two more.
    worth : Out(WORTH)
        With ``done``.
    """

    card: In(CARD)
    estimate: In(1)
    run: In(1)
    done: Out(1)
    worth: Out(WORTH)

    def __init__(self, weights: Weights, rules: HouseRules) -> None:
        self.weights, self.rules = weights, rules
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        weights, terms = self.weights, self.weights.terms()

        # An LFSR steps through the terms, as it takes one gate where a counter takes eight.
        addresses = [0]
        while len(addresses) < len(terms):
            addresses.append(shift_int(addresses[-1], TAPS[8]))
        m.submodules.terms = rom = Memory(shape=TERM, depth=256, init=[])
        for address, each in zip(addresses, terms, strict=True):
            rom.init[address] = each
        term = rom.read_port()
        inverted = [weights.corrections[address ^ 31] for address in range(64 * 32)]
        m.submodules.corrections = rom = Memory(shape=4, depth=len(inverted), init=inverted)
        correction = rom.read_port()

        # Only the need depends on the house's target. It is kept inverted, as 127 - need. So the
        # usual target takes no adder, and a bare carry chain compares it with what is in reach.
        card, target = self.card, self.rules.upper_target
        open_upper = card.unfilled[: len(UPPER)]
        not_need = delayed(m, "not_need", (card.upper + (127 - target))[:NEED_BITS])
        earned = delayed(m, "earned", reaches(card.upper, target))
        low = tabulate(lambda bits: 1 + _most_points(bits), open_upper[:3])
        high = tabulate(lambda bits: _most_points(bits << 3), open_upper[3:])
        in_reach = (delayed(m, "reach", (low + high)[:NEED_BITS]) + not_need)[NEED_BITS]
        at_stake = delayed(m, "at_stake", self.estimate & ~earned & in_reach)
        m.d.comb += correction.addr.eq(Cat(not_need[:5], open_upper))

        # Fetch a term.
        m.d.sync += term.addr.eq(Mux(self.run, shift(term.addr, TAPS[8]), 0))
        last = Mux(at_stake, addresses[-1], addresses[weights.points_terms - 1])
        m.d.comb += self.done.eq(delayed(m, "last", term.addr == last, STAGES))

        # Look its input up.
        inputs = Cat(card.unfilled, card.has_fifty, ~not_need, 1)  # as INPUTS names them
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
            with m.If(active & self.estimate):
                m.d.sync += total.eq(total + unit)
        with m.Elif(is_one):
            m.d.sync += unit.eq(unit + weight)

        # Until the first unit has begun, the total is the correction, or the bonus itself.
        level = tabulate(lambda n: weights.levels[n] % (1 << SUM.width), correction.data)
        bonus = Mux(earned, self.rules.upper_bonus << WEIGHT_FRACTION, 0)
        with m.If(~delayed(m, "under_way", self.run, STAGES)):
            m.d.sync += total.eq(Mux(at_stake, level, bonus))

        m.d.comb += self.worth.eq(total << FRACTION - WEIGHT_FRACTION)
        return m
