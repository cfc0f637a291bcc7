"""The answers of the bit-exact model in tools/coach, in the form of the coach's port."""

import numpy as np

from tests.hdl.coach.cases import ALL_FIVE, unfilled_on
from tools.coach.cards import OUTCOMES, following, unpack
from tools.coach.model import KEEP_ROWS, OUTCOME_ROWS, SEEN, network, novice, row_of, think
from tools.coach.turn import KEEP_INDEX
from yahtzee_sim.check import scoring


class Advisor:
    """The coach's answers about one card."""

    def __init__(self, entries, card, weights):
        cards = np.array([card])
        after = following(cards)[:, 0]
        possible = [not unpack(card)[0] >> category & 1 for category, _ in OUTCOMES]
        seen = np.zeros((len(OUTCOMES), 1), int)
        seen[possible, 0] = (
            network(weights, after[possible]) if weights else novice(after[possible])
        )
        self._entries, self._card, self._seen = entries, card, seen[:, 0]
        self._turn = think(entries, cards, seen)
        self._hands = self._turn.hands

    def worth_of(self, dice, rolls, keep, category):
        """Of one move, in 32nds of a point."""
        if keep != ALL_FIVE:
            kept = tuple(sorted(face for n, face in enumerate(dice) if keep >> n & 1))
            return (
                self._turn.average(self._hands[rolls + 1])[len(kept)][KEEP_INDEX[kept], 0] >> SEEN
            )
        rules, unfilled, has_fifty = (
            self._entries.rules,
            unfilled_on(self._card),
            unpack(self._card)[1],
        )
        points = scoring.points(rules, dice, category, unfilled)
        points += 100 * scoring.bonus(rules, dice, unfilled, has_fifty)
        place = scoring.CATEGORIES.index(category), KEEP_INDEX[tuple(sorted(dice))]
        return 32 * points + self._seen[self._entries.outcome[place]]

    def advise(self, dice, rolls):
        """``keep, category``, as on the coach's port."""
        best, entry = (
            row_of(self._hands[r][KEEP_INDEX[tuple(sorted(dice))], 0]) for r in (rolls, 3)
        )
        category, _ = OUTCOMES[list(OUTCOME_ROWS).index(entry)]
        for keep in reversed(range(ALL_FIVE)):  # of equal dice, those on the right
            kept = tuple(sorted(face for n, face in enumerate(dice) if keep >> n & 1))
            if KEEP_ROWS[len(kept)][KEEP_INDEX[kept]] == best:
                return keep, category
        return ALL_FIVE, category
