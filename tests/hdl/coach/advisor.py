"""The answers of the bit-exact model in tools/coach, in the form of the coach's port."""

import numpy as np

from tests.hdl.coach.cases import ALL_FIVE
from tools.coach.cards import OUTCOMES, following, unpack
from tools.coach.model import KEEP_ROWS, OUTCOME_ROWS, row_of, seen_worth, think
from tools.coach.turn import KEEP_INDEX


class Advisor:
    """The coach's answers about one card."""

    def __init__(self, entries, card, weights):
        cards = np.array([card])
        after = following(cards)[:, 0]
        possible = [not unpack(card)[0] >> category & 1 for category, _ in OUTCOMES]
        seen = np.zeros((len(OUTCOMES), 1), int)
        seen[possible, 0] = seen_worth(weights, after[possible], entries.rules.upper_bonus)
        self._hands = think(entries, cards, seen).hands

    def advise(self, dice, rolls):
        """``keep, category``, as on the coach's port."""
        best, entry = (
            row_of(self._hands[r][KEEP_INDEX[tuple(sorted(dice))], 0])
            for r in (rolls, max(self._hands))
        )
        category, _ = OUTCOMES[list(OUTCOME_ROWS).index(entry)]
        for keep in reversed(range(ALL_FIVE)):  # of equal dice, those on the right
            kept = tuple(sorted(face for n, face in enumerate(dice) if keep >> n & 1))
            if KEEP_ROWS[len(kept)][KEEP_INDEX[kept]] == best:
                return keep, category
        return ALL_FIVE, category
