"""The real roller passes the statistical tests, and two plausible bad ones do not."""

import numpy as np
import pytest

from tests.benches.dice import statistics
from tests.benches.dice.rolling import RollingMachine, roll
from tests.benches.dice.statistics import is_fair
from tests.needs import needs
from yahtzee_hdl import LfsrDice
from yahtzee_sim.compiled import CompiledDesign

pytestmark = [needs("compiled"), pytest.mark.slow]

FEW, MANY = 1_000_000, 10_000_000
TIMINGS = {
    "fixed": {"varied": False, "seed": LfsrDice.START},
    "varied": {"varied": True, "seed": 0x1234567},
}


@pytest.fixture(scope="module")
def machine():
    return CompiledDesign(RollingMachine(LfsrDice()))


def assert_fair(groups):
    results = {test.__name__: test(groups) for test in statistics.TESTS}
    for name, p_values in results.items():
        print(f"{name}: {len(p_values)} p-values, {min(p_values):.4f} to {max(p_values):.4f}")
    assert [name for name, p_values in results.items() if not is_fair(p_values)] == []


@pytest.mark.parametrize("timing", TIMINGS)
def test_rolls_at_1024_hz(machine, timing):
    assert_fair(roll(machine, MANY, clocks=4, **TIMINGS[timing]))


@pytest.mark.parametrize("timing", TIMINGS)
def test_rolls_at_32768_hz(machine, timing):
    """A roll takes 32 times as many clocks, so there are fewer."""
    assert_fair(roll(machine, FEW, clocks=128, **TIMINGS[timing]))


class FoldedDice(LfsrDice):
    """Three bits modulo 6, with nothing rejected."""

    def elaborate(self, platform):
        m = super().elaborate(platform)
        m.d.comb += [self.face.eq(self.state[:3] % 6 + 1), self.valid.eq(1)]
        return m


def test_folding_is_rejected():
    machine = CompiledDesign(RollingMachine(FoldedDice()))
    groups = roll(machine, FEW, clocks=4, varied=True, seed=LfsrDice.START)
    assert not any(is_fair(test(groups)) for test in statistics.TESTS)
    assert np.mean(groups == 1) / np.mean(groups == 6) == pytest.approx(2, abs=0.02)


def test_one_shift_a_draw_is_rejected():
    machine = CompiledDesign(RollingMachine(LfsrDice(stride=1)))
    groups = roll(machine, FEW, clocks=1, varied=True, seed=LfsrDice.START)
    free = groups[:, :3].reshape(-1, 5)
    assert not is_fair(statistics.hands(groups))
    assert not is_fair(statistics.under_holds(groups))
    distinct = np.unique(free @ 8 ** np.arange(5))
    assert len(distinct) == 42
    assert np.ptp(free, axis=1).all()  # never five of a kind
