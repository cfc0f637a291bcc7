from collections import Counter

import pytest
from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.needs import needs
from tools.mutate.mutants import Run, try_mutants

pytestmark = [needs("compiled"), pytest.mark.slow]

PRESS = Run(6, [(2, "button", 1), (4, "button", 0)])


class Delay(wiring.Component):
    """One flip-flop. Its nine mutants have D, Q or the reset inverted, stuck at 0 or stuck at 1."""

    button: In(1)
    pin: Out(1)

    def elaborate(self, platform):
        m = Module()
        m.d.sync += self.pin.eq(self.button)
        return m


def looks_at_the_pin(design):
    changes = design.run(PRESS.cycles, drive=PRESS.drives, watch=["pin"])
    assert changes == [(0, (0,)), (3, (1,)), (5, (0,))]
    return PRESS


def looks_at_nothing(design):
    design.run(PRESS.cycles, drive=PRESS.drives)
    return PRESS


def outcomes(**scenarios):
    verdicts = try_mutants(Delay(), scenarios, count=9, seed=1)
    return Counter(f"{verdict.outcome} {verdict.reason}" for verdict in verdicts)


def test_a_mutant_is_killed_only_by_a_scenario_that_fails():
    never_reset = {"survived with the same pins, but with no proof": 1}  # no scenario resets
    assert outcomes(blind=looks_at_nothing) == {"survived though its pins differ": 8, **never_reset}
    both = outcomes(blind=looks_at_nothing, careful=looks_at_the_pin)
    assert both == {"killed by careful": 8, **never_reset}


def test_a_scenario_that_fails_with_no_mutation_stops_the_run():
    def always_fails(design):
        raise AssertionError("the scenario is wrong")

    with pytest.raises(AssertionError, match="the scenario is wrong"):
        outcomes(wrong=always_fails)
