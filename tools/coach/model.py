"""The coach, bit for bit, and its exact mean score.

A move is one 64-bit number. From the top it holds the worth that the coach sees, the move's rank
among equals, and what it is really worth. So ``maximum`` picks the coach's move and brings the real
worth along. Each field has room for a sum of six.
"""

import numpy as np

from yahtzee_hdl.coach.network import SUM
from yahtzee_hdl.coach.weights import INPUTS, WEIGHT_FRACTION, Weights
from yahtzee_hdl.coach.worths import FRACTION, WORTH
from yahtzee_sim.check.scoring import CATEGORIES

from .cards import COUNT, EMPTY, OUTCOMES, Array, Entries, following, rounds, unpack, upper_bonus
from .induction import work_backwards
from .turn import KEEPS, TurnWorths

MOST_POINTS = 150  # of one entry

SEEN, RANK = 45, 34  # where the upper fields start
REAL_POINT = 1 << 20
MOVE_POINT = (1 << FRACTION + SEEN) + REAL_POINT


def _outcome_row(category: int, count: int) -> int:
    if category < 6:
        return 8 * count + category
    pair, odd = divmod(category + count - 6, 2)
    return 8 * pair + 6 + odd


#: Each move's row in the gateware's table. Of two equal moves, the lower row wins.
OUTCOME_ROWS = np.array([_outcome_row(*outcome) for outcome in OUTCOMES])
KEEP_ROWS = {
    size: 256 - sum(map(len, KEEPS[: size + 1])) + np.arange(len(KEEPS[size])) for size in range(5)
}


def inputs(cards: Array) -> Array:
    """A row for each card, and a column for each of ``INPUTS``."""
    filled, has_fifty, upper = unpack(cards)
    unfilled = [~filled >> n & 1 for n in range(len(CATEGORIES))]
    bits = [*unfilled, has_fifty, *(upper >> n & 1 for n in range(6)), upper_bonus(cards) > 0]
    return np.column_stack([*bits, np.ones(len(cards))]).astype(np.float32)


def correction_index(cards: Array) -> Array:
    filled, _, upper = unpack(cards)
    return np.asarray((~filled & 63) * 32 + upper % 32)


def network(weights: Weights, cards: Array) -> Array:
    """The network's worth of each card, in the table's fixed point. It raises if a sum would not
    fit the gateware, or leave no room for a turn's points."""
    matrix = np.array([[u.weights.get(name, 0) for u in weights.units] for name in INPUTS])
    signs, biases = np.array([(unit.sign, unit.bias) for unit in weights.units]).T
    sums = (inputs(cards) @ matrix.astype(np.float32)).astype(int) + biases  # small, so exact
    total = np.where(sums * signs > 0, sums, 0).sum(1)
    total += np.array(weights.corrections)[correction_index(cards)] << WEIGHT_FRACTION
    worth: Array = total << FRACTION - WEIGHT_FRACTION
    if abs(sums).max() >= 1 << SUM.width - 1:
        raise OverflowError("a unit's sum is too wide")
    if worth.min() < 0 or worth.max() + (MOST_POINTS << FRACTION) >= 1 << WORTH.width:
        raise OverflowError(f"worths run from {worth.min()} to {worth.max()}")
    return worth


def novice(cards: Array) -> Array:
    """The novice's worth of each card."""
    return upper_bonus(cards) << FRACTION


def forecast(weights: Weights | None) -> Array:
    """By card: its worth to the coach, or with no weights to the novice."""
    seen = np.zeros(COUNT, int)
    for cards in rounds()[1:]:
        seen[cards] = network(weights, cards) if weights else novice(cards)
    return seen


def _mean(total: Array, size: int) -> Array:
    rank = 255 - KEEP_ROWS[size][:, None] << RANK
    return np.asarray((total >> SEEN) // 6 << SEEN | rank | ((total & (1 << RANK) - 1) + 3) // 6)


def think(entries: Entries, cards: Array, seen: Array, real: Array | int = 0) -> TurnWorths:
    """The coach's turn, given both worths of each outcome."""
    after = seen << SEEN | 255 - OUTCOME_ROWS[:, None] << RANK | real
    return TurnWorths(entries, cards, after, MOVE_POINT, _mean)


def row_of(move: Array) -> Array:
    return 255 - (move >> RANK & 255)


def mean_score(entries: Entries, seen: Array) -> float:
    """The mean final score of a coach that sees these worths, to within 0.0001."""

    def real_worth(cards: Array, after: Array) -> Array:
        return think(entries, cards, seen[following(cards)], after).worth() % (1 << RANK)

    return float(work_backwards(real_worth, np.int64(REAL_POINT))[EMPTY] / REAL_POINT)
