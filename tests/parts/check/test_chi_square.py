import numpy as np
import pytest

from tests.needs import needs
from yahtzee_parts.check.chi_square import counts_of, p_value


def test_counts():
    assert np.flatnonzero(counts_of([1, 6, 6], [2, 1, 1])).tolist() == [1, 30]


def test_the_extremes():
    assert p_value(np.array([10] * 6)) == 1
    assert p_value(np.array([10**6, 0, 0, 0, 0, 0])) == 0


@needs("scipy")
@pytest.mark.parametrize("cells", [6, 36, 7776])
def test_it_agrees_with_scipy(cells):
    from scipy.stats import chisquare

    chance = np.random.default_rng(1)
    for spread in (0.9, 1, 1.05, 2, 3):
        counts = np.round(chance.normal(10_000, 100 * spread, cells))
        assert p_value(counts) == pytest.approx(chisquare(counts).pvalue, abs=1e-10)
