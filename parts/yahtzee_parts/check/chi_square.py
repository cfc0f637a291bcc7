"""Pearson's chi-square test, for dice."""

from math import exp, fsum, lgamma, log

import numpy as np
from numpy.typing import ArrayLike, NDArray

__all__ = ["counts_of", "p_value"]


def counts_of(*dice: ArrayLike) -> NDArray[np.intp]:
    """How often each combination of these dice's faces comes up. The first die changes slowest."""
    cells = np.ravel_multi_index([np.ravel(die) - 1 for die in dice], [6] * len(dice))
    return np.bincount(cells, minlength=6 ** len(dice))


def p_value(counts: NDArray[np.intp]) -> float:
    """The probability that fair dice give counts at least this uneven, to within 1e-10."""
    expected = counts.mean()
    assert expected >= 5, "too few rolls for a chi-square test"
    statistic = float(((counts - expected) ** 2).sum() / expected)

    # The distribution is the regularised gamma function P(a, x), summed as a power series.
    a, x = (len(counts) - 1) / 2, statistic / 2
    far_tail = 2 * a + 100
    if not 0 < x < far_tail:
        return float(x == 0)
    terms = (exp((a + n) * log(x) - x - lgamma(a + n + 1)) for n in range(round(2 * far_tail)))
    return 1 - fsum(terms)
