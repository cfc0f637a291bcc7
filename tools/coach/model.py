"""The coach, bit for bit, and its exact mean score.

A move is one 64-bit number. From the top it holds the worth that the coach sees, the move's rank
among equals, and what it is really worth. So ``maximum`` picks the coach's move and brings the real
worth along. Each field has room for a sum of six.
"""

import numpy as np

from yahtzee_hdl.coach.network import SUM
from yahtzee_hdl.coach.weights import INPUTS, NEED_BITS, WEIGHT_FRACTION, Unit, Weights
from yahtzee_hdl.coach.worths import FRACTION, WORTH
from yahtzee_hdl.rules import FIGURES
from yahtzee_parts.model.scoring import CATEGORIES

from .cards import (
    COUNT,
    OUTCOMES,
    Array,
    Entries,
    bonus_at_stake,
    following,
    has_bonus,
    in_batches,
    is_full,
    rounds,
    unpack,
)
from .induction import work_backwards
from .turn import KEEPS, TurnWorths

MOST_POINTS = 163  # of one entry, in any house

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
    filled, has_fifty, need = unpack(cards)
    unfilled = [~filled >> n & 1 for n in range(len(CATEGORIES))]
    bits = [*unfilled, has_fifty, *(need >> n & 1 for n in range(NEED_BITS))]
    return np.column_stack([*bits, np.ones(len(cards))]).astype(np.float32)


def correction_index(cards: Array) -> Array:
    filled, _, need = unpack(cards)
    return np.asarray((~filled & 63) * 32 + need % 32)


def _total(units: list[Unit], cards: Array) -> Array:
    matrix = np.array([[unit.weights.get(name, 0) for unit in units] for name in INPUTS])
    signs, biases = np.array([(unit.sign, unit.bias) for unit in units], int).reshape(-1, 2).T
    sums = (inputs(cards) @ matrix.astype(np.float32)).astype(int) + biases  # small, so exact
    if abs(sums).max(initial=0) >= 1 << SUM.width - 1:
        raise OverflowError("a unit's sum is too wide")
    return np.asarray(np.where(sums * signs > 0, sums, 0).sum(1))


def network(weights: Weights, cards: Array, upper_bonus: int) -> Array:
    """The network's worth of each card, in the table's fixed point. It raises if a sum would not
    fit the gateware, or leave no room for a turn's points."""
    total = _total(weights.points, cards) + (has_bonus(cards) * upper_bonus << WEIGHT_FRACTION)
    at_stake = bonus_at_stake(cards)
    corrections = np.take(weights.levels, weights.corrections)[correction_index(cards[at_stake])]
    total[at_stake] += _total(weights.bonus, cards[at_stake]) + corrections
    worth: Array = total << FRACTION - WEIGHT_FRACTION
    if worth.min() < 0 or worth.max() + (MOST_POINTS << FRACTION) >= 1 << WORTH.width:
        raise OverflowError(f"worths run from {worth.min()} to {worth.max()}")
    return worth


def require_room(weights: Weights) -> None:
    """Raises unless the gateware can hold the weights and their sums, in any house."""
    for upper_bonus in (1, FIGURES["upper-bonus"]):
        scaled = weights.for_bonus(upper_bonus)
        scaled.terms()
        for cards in rounds(*range(1, FIGURES["upper-target"] + 1))[1:]:
            network(scaled, cards, upper_bonus)


def seen_worth(weights: Weights | None, cards: Array, upper_bonus: int) -> Array:
    """Each card's worth to the coach, or with no weights to the novice."""
    earned = has_bonus(cards) * upper_bonus << FRACTION
    if weights is None:
        return np.asarray(earned)
    return np.where(is_full(cards), earned, network(weights, cards, upper_bonus))


def forecast(entries: Entries, weights: Weights | None) -> Array:
    """:func:`seen_worth`, by card, for all that can follow an entry."""
    seen = np.zeros(COUNT, int)
    for cards in entries.rounds[1:]:
        seen[cards] = seen_worth(weights, cards, entries.rules.upper_bonus)
    return seen


def _mean(total: Array, size: int) -> Array:
    rank = 255 - KEEP_ROWS[size][:, None] << RANK
    seen, real = total >> SEEN, total & (1 << RANK) - 1
    return np.asarray((seen + 3) // 6 << SEEN | rank | (real + 3) // 6)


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

    bonus = np.int64(REAL_POINT * entries.rules.upper_bonus)
    return float(work_backwards(real_worth, entries.rounds, bonus)[entries.empty] / REAL_POINT)


def losses(entries: Entries, seen: Array, worth: Array, cards: Array) -> Array:
    """What that coach gives up in one turn on each of ``cards``. ``worth`` is the exact one."""

    def real_worth(batch: Array) -> Array:
        after = following(batch)
        real = np.round(worth[after] * REAL_POINT).astype(int)
        move = think(entries, batch, seen[after], real).worth()
        return np.asarray(move % (1 << RANK) / REAL_POINT)

    return np.asarray(worth[cards] - np.concatenate([*map(real_worth, in_batches(cards))]))
