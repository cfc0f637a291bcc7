"""The exact worth of every card, by dynamic programming from the full card back."""

import numpy as np

from .cards import COUNT, TARGET, UPPER_BONUS, Array, Entries, following, in_batches, rounds, unpack
from .turn import Turn, exact_mean


def solve(entries: Entries, precision: type[np.floating] = np.float64) -> Array:
    """By card. That of the empty card is the mean score of perfect play."""
    *playing, full = rounds()
    worth = np.zeros(COUNT, precision)
    worth[full] = UPPER_BONUS * (unpack(full)[2] == TARGET)
    for cards in reversed(playing):
        for batch in in_batches(cards):
            worth[batch] = Turn(entries, batch, worth[following(batch)], 1, exact_mean).worth()
    return worth
