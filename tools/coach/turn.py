"""One turn, for many cards at once. A table has a row for each keep, or for each hand."""

from collections.abc import Callable
from itertools import combinations_with_replacement

import numpy as np

from .cards import ALIKE_ROWS, SIDES, Array, Entries

#: By size, from none to five: the keeps in order.
KEEPS = [list(combinations_with_replacement(SIDES, size)) for size in range(6)]
KEEP_INDEX = {keep: row for keeps in KEEPS for row, keep in enumerate(keeps)}


def _neighbours(size: int, change: Callable[[tuple[int, ...]], list[tuple[int, ...]]]) -> Array:
    return np.array([[KEEP_INDEX[tuple(sorted(new))] for new in change(k)] for k in KEEPS[size]]).T


ONE_MORE = {size: _neighbours(size, lambda k: [(*k, face) for face in SIDES]) for size in range(5)}
ONE_FEWER = {
    size: _neighbours(size, lambda k: [k[:n] + k[n + 1 :] for n in range(len(k))])
    for size in range(1, 6)
}

#: From the sum of six rows, and the size of the keeps that they are for, to their mean.
Averager = Callable[[Array, int], Array]


def _fold(operation: np.ufunc, table: Array, neighbours: Array) -> Array:
    result: Array = table[neighbours[0]]
    for rows in neighbours[1:]:
        operation(result, table[rows], out=result)
    return result


def exact_mean(total: Array, size: int) -> Array:
    return total / 6


class TurnWorths:
    """The worth of every move on ``cards``; :meth:`Entries.best` says what the numbers are."""

    def __init__(
        self, entries: Entries, cards: Array, after: Array, point: int, mean: Averager
    ) -> None:
        self._mean = mean
        self._automatic = entries.automatic(cards)
        self._entered = entries.best(cards, after, point)
        #: By rolls used: the worth of each hand, which is that of its best move.
        self.hands = {entries.rules.rolls: self._entered}
        for rolls in reversed(range(1, entries.rules.rolls)):
            self.hands[rolls] = self._choose(self.average(self.hands[rolls + 1]))

    def worth(self) -> Array:
        """Before the first roll."""
        return np.asarray(self.average(self.hands[1])[0][0])

    def average(self, hands: Array) -> list[Array]:
        """The keeps of 0 to 4 dice: each is worth the mean of the six with one die more."""
        tables = [hands]
        for size in reversed(range(5)):
            tables.insert(0, self._mean(_fold(np.add, tables[0], ONE_MORE[size]), size))
        return tables[:5]

    def _choose(self, keeps: list[Array]) -> Array:
        """The best move within a keep is itself, or the best within one of a die fewer."""
        best, entered = keeps[0], self._entered
        for size, table in enumerate([*keeps[1:], entered], 1):
            best = np.maximum(table, _fold(np.maximum, best, ONE_FEWER[size]))
        best[ALIKE_ROWS] = np.where(self._automatic, entered[ALIKE_ROWS], best[ALIKE_ROWS])
        return best
