"""The worth of every card, by backward induction from the full cards."""

from collections.abc import Callable

import numpy as np

from .cards import COUNT, Array, Entries, following, has_bonus, in_batches, rounds
from .turn import TurnWorths, exact_mean


def work_backwards(
    turn: Callable[[Array, Array], Array], cards: list[Array], bonus: np.number
) -> Array:
    """By card, for the rounds ``cards``. ``turn`` takes cards, and the worth of each one's
    outcomes. ``bonus`` is the worth of the upper bonus."""
    *playing, full = cards
    worth = np.zeros(COUNT, bonus.dtype)
    worth[full] = has_bonus(full) * bonus
    for of_round in reversed(playing):
        for batch in in_batches(of_round):
            worth[batch] = turn(batch, worth[following(batch)])
    return worth


def solve(entries: Entries, dtype: type[np.floating] = np.float64, *targets: int) -> Array:
    """Under perfect play. The worth of the empty card is its mean score. It covers the cards of
    the rules' own upper target, and of any more ``targets``."""

    def best_worth(cards: Array, after: Array) -> Array:
        return TurnWorths(entries, cards, after, 1, exact_mean).worth()

    cards = rounds(entries.rules.upper_target, *targets)
    return work_backwards(best_worth, cards, dtype(entries.rules.upper_bonus))
