"""The worth of every card, by backward induction from the full cards."""

from collections.abc import Callable

import numpy as np

from .cards import COUNT, Array, Entries, following, in_batches, rounds, upper_bonus
from .turn import TurnWorths, exact_mean


def work_backwards(turn: Callable[[Array, Array], Array], point: np.number) -> Array:
    """By card, at ``point`` apiece. ``turn`` takes cards, and the worth of each one's outcomes."""
    *playing, full = rounds()
    worth = np.zeros(COUNT, point.dtype)
    worth[full] = upper_bonus(full) * point
    for cards in reversed(playing):
        for batch in in_batches(cards):
            worth[batch] = turn(batch, worth[following(batch)])
    return worth


def solve(entries: Entries, dtype: type[np.floating] = np.float64) -> Array:
    """Under perfect play. The worth of the empty card is its mean score."""

    def best_worth(cards: Array, after: Array) -> Array:
        return TurnWorths(entries, cards, after, 1, exact_mean).worth()

    return work_backwards(best_worth, dtype(1))
