"""Every card, what can follow it, and what each hand would earn on it.

A card is a number: the filled categories, ``has_fifty``, and its need, which is how many points the
upper sum lacks for the upper bonus. Its worth is the points still to come, and the upper bonus if
it has that, so that a turn need not mind it. Arrays have the cards along their last axis.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from yahtzee_hdl.rules import YAHTZEE_BONUS, AnyRules, HouseRules
from yahtzee_parts.model import scoring
from yahtzee_parts.model.scoring import CATEGORIES

Array = NDArray[Any]

SIDES = range(1, 7)
SORTED_HANDS = list(combinations_with_replacement(SIDES, 5))
ALIKE_ROWS = [SORTED_HANDS.index((face,) * 5) for face in SIDES]
YAHTZEE = CATEGORIES.index("yahtzee")
COUNT = 1 << 21  # not all of these numbers are cards that can arise

#: The 44 ways in which a card can change: a category, and how many dice count in it (upper row)
#: or whether it is a Yahtzee of 50 points.
OUTCOMES = [*product(range(6), range(6)), *product(range(6, YAHTZEE + 1), [0]), (YAHTZEE, 1)]


def pack(filled: Any, has_fifty: Any, need: Any) -> Any:
    return filled << 8 | has_fifty << 7 | np.maximum(need, 0)


def unpack(cards: Any) -> tuple[Any, Any, Any]:
    """``filled, has_fifty, need``."""
    return cards >> 8, cards >> 7 & 1, cards & 127


def has_bonus(cards: Array) -> Array:
    return np.asarray(unpack(cards)[2] == 0)


def bonus_at_stake(cards: Array) -> Array:
    """Whether the upper bonus is neither earned nor out of reach."""
    filled, _, need = unpack(cards)
    reach = sum(5 * face * (~filled >> face - 1 & 1) for face in SIDES)
    return np.asarray((need > 0) & (need <= reach))


def is_full(cards: Array) -> Array:
    return np.asarray(unpack(cards)[0] == (1 << len(CATEGORIES)) - 1)


def following(cards: Array) -> Array:
    """The card after each outcome. It means nothing where the category is filled."""
    filled, has_fifty, need = unpack(cards)
    category, count = np.array(OUTCOMES).T[:, :, None]
    return np.asarray(
        pack(
            filled | 1 << category,
            has_fifty | (category == YAHTZEE) * count,
            need - (category < 6) * (category + 1) * count,
        )
    )


@cache
def rounds(*targets: int) -> list[Array]:
    """The cards that can arise with these upper targets, by how many categories are filled."""
    found = [pack(0, 0, np.array(targets))]
    bits = np.array([[1 << category] for category, _ in OUTCOMES])
    for _ in CATEGORIES:
        arises = np.zeros(COUNT, bool)
        arises[following(found[-1])[unpack(found[-1])[0] & bits == 0]] = True
        found.append(np.flatnonzero(arises))
    return found


def in_batches(cards: Array, size: int = 96) -> Iterator[Array]:
    """Few enough at a time for a turn's tables to stay in the processor's cache."""
    return (cards[start : start + size] for start in range(0, len(cards), size))


class Ruling(NamedTuple):
    points: Array  # by category and face; -1 where the entry is not allowed
    extra: bool  # they earn the Yahtzee bonus, if YAHTZEE holds 50
    automatic: bool


@cache
def _five_alike(rules: HouseRules, filled: int) -> Ruling:
    unfilled = [name for n, name in enumerate(CATEGORIES) if not filled >> n & 1]
    points = np.full((len(CATEGORIES), len(SIDES)), -1)
    for face in SIDES:
        dice = (face,) * 5
        for name in scoring.allowed(rules, dice, unfilled):
            points[CATEGORIES.index(name), face - 1] = scoring.points(rules, dice, name, unfilled)
    extra = scoring.bonus(rules, dice, unfilled, has_fifty=True)
    return Ruling(points, extra, scoring.is_automatic(rules, dice, unfilled))


class Entries:
    """The reference model's rules as tables. The card matters only to five alike."""

    def __init__(self, rules: AnyRules) -> None:
        self.rules = rules = HouseRules.of(rules)
        #: The cards that can arise under these rules, and the one that a game starts with.
        self.rounds = rounds(rules.upper_target)
        self.empty = int(self.rounds[0][0])
        shape = len(CATEGORIES), len(SORTED_HANDS)
        self.points, self.outcome = np.zeros(shape, int), np.zeros(shape, int)  # on an empty card
        for category, row in np.ndindex(shape):
            hand = SORTED_HANDS[row]
            points = scoring.points(rules, hand, CATEGORIES[category], CATEGORIES)
            count = hand.count(category + 1) if category < 6 else category == YAHTZEE and points > 0
            self.points[category, row] = points
            self.outcome[category, row] = OUTCOMES.index((category, count))

    def automatic(self, cards: Array) -> Array:
        """Whether five alike end the turn."""
        return np.array([_five_alike(self.rules, f).automatic for f in unpack(cards)[0].tolist()])

    def best(self, cards: Array, after: Array, point: int) -> Array:
        """For each hand, the most that an allowed entry gives: its points, at ``point`` apiece,
        and ``after``, by outcome, which must not be negative."""
        filled, has_fifty, _ = unpack(cards)
        never = -256 * point
        best = np.zeros((len(SORTED_HANDS), len(cards)), after.dtype)
        alike = best[ALIKE_ROWS]
        rulings = [_five_alike(self.rules, f) for f in filled.tolist()]
        alike_points = np.stack([ruling.points for ruling in rulings], axis=-1)
        bonus = YAHTZEE_BONUS * has_fifty * [ruling.extra for ruling in rulings]
        for category, (points, outcome) in enumerate(zip(self.points, self.outcome, strict=True)):
            closed = filled >> category & 1
            if closed.all():
                continue
            worth = np.where(closed, never, after)[outcome]
            worth += (points[:, None] * point).astype(after.dtype)
            np.maximum(best, worth, out=best)
            points = alike_points[category]
            worth = after[outcome[ALIKE_ROWS]] + (points + bonus) * point
            alike = np.maximum(alike, np.where(points < 0, never, worth))
        best[ALIKE_ROWS] = alike
        return best
