"""Chi-square tests of the groups of rolls that rolling.py makes. Each returns its p-values."""

import numpy as np

from tests.benches.dice.rolling import PATTERNS
from yahtzee_parts.check.chi_square import counts_of, p_value

#: A p-value this near to 0 fails, and so does one this near to 1: dice can be too even.
ALPHA = 1e-5


def is_fair(p_values):
    return all(ALPHA < p < 1 - ALPHA for p in p_values)


def uniform(*dice):
    """The p-value that every combination of these dice's faces is equally likely."""
    return p_value(counts_of(*dice))


def faces(groups):
    return [uniform(groups[:, :3, die]) for die in range(5)]


def hands(groups):
    return [uniform(*(groups[:, :3, die] for die in range(5)))]


def successive_rolls(groups):
    """Each die against each of the next roll; then three dice against three, across the seam."""
    first, second, third = (groups[:, roll].T for roll in range(3))
    return [
        *(uniform(before, after) for before in first for after in second),
        *(uniform(first[die], second[die], third[die]) for die in range(5)),
        uniform(*first[2:], *second[:3]),
    ]


def under_holds(groups):
    """For each pattern of holds: up to four rolled dice together, and old faces against new."""
    p_values = []
    for pattern in range(PATTERNS):
        before, after = (groups[pattern::PATTERNS, roll].T for roll in (2, 3))
        held = np.array([pattern >> die & 1 for die in range(5)], bool)
        assert (after[held] == before[held]).all(), "a held die changed"
        p_values += [uniform(*after[~held][:4]), uniform(before[~held], after[~held])]
    return p_values


TESTS = (faces, hands, successive_rolls, under_holds)
