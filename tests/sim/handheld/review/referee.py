"""Whole games on the simulated handheld, judged by the numpy solver and the reference model."""

from functools import cache
from itertools import combinations

import numpy as np

from tools.coach.cards import Entries, following, pack
from tools.coach.induction import solve
from tools.coach.turn import KEEP_INDEX, TurnWorths, exact_mean
from yahtzee_parts.model.scoring import CATEGORIES, ScoreCard
from yahtzee_sim import SimulatedHandheld


@cache
def solved(rules):
    entries = Entries(rules)
    return entries, solve(entries)


class Referee:
    """Worths here are expected final scores."""

    def __init__(self, rules, seed):
        self.entries, self._table = solved(rules)
        self.card = ScoreCard(rules)
        self.handheld = SimulatedHandheld(rules=rules, seed=seed, judge=True)

    def _number(self, card):
        filled = sum(1 << CATEGORIES.index(name) for name in card.entries)
        return np.array(
            [pack(filled, card.has_fifty, self.entries.rules.upper_target - card.upper_sum)]
        )

    def worth(self, card):
        return card.total - card.upper_bonus + self._table[self._number(card)][0]

    def moves(self, dice, rolls):
        """The worth of each, by its name in a review."""
        card, moves = self.card, {}
        for category in sorted(card.allowed(dice)):
            after = ScoreCard(card.rules, dict(card.entries), card.yahtzee_bonus)
            after.enter(dice, category)
            moves[f"score {category}"] = self.worth(after)
        if 0 < rolls < self.entries.rules.rolls:
            number = self._number(card)
            turn = TurnWorths(self.entries, number, self._table[following(number)], 1, exact_mean)
            for size, table in enumerate(turn.average(turn.hands[rolls + 1])):
                for keep in combinations(sorted(dice), size):
                    name = f"keep {' '.join(map(str, keep)) or 'none'}"
                    moves[name] = card.total - card.upper_bonus + table[KEEP_INDEX[keep], 0]
        return moves

    def play(self, player):
        """``player(moves, dice, card)`` names each move. Returns, for each choice, that name and
        the worth of every move; and the game's luck, which is what the rolls added to the worth."""
        handheld, card, choices = self.handheld, self.card, []
        luck, expected = 0, self.worth(card)
        while not card.complete:
            view = handheld.roll()
            moves = self.moves(view.dice, view.rolls)
            luck += max(moves.values()) - expected
            move = player(moves, view.dice, card) if view.rolls else "score yahtzee"
            expected = moves[move]
            verb, *words = move.split()
            if view.rolls:
                choices.append((move, moves))
            if verb == "keep":
                handheld.hold(*{*view.held} ^ positions(view.dice, words))
            else:
                card.enter(view.dice, words[0])
                if view.rolls:
                    handheld.score(words[0])
        return choices, luck


def positions(dice, faces):
    """Of dice with those faces, from 1."""
    left, found = [*faces], set()
    for position, face in enumerate(map(str, dice), 1):
        if face in left:
            left.remove(face)
            found.add(position)
    return found
