"""How near the judge's costs come to the exact ones, over whole games by a careless player."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from yahtzee_sim import SimulatedHandheld
from yahtzee_sim.check.scoring import CATEGORIES, ScoreCard

from .cards import Array, Entries, following, pack
from .induction import solve
from .turn import KEEP_INDEX, TurnWorths, exact_mean

GAMES = 100
#: The player misjudges each move by about so many points, and makes the one that seems best.
CARELESSNESS = 4


def _number(card: ScoreCard) -> Array:
    filled = sum(1 << n for n, name in enumerate(CATEGORIES) if name not in card.unfilled)
    return np.array([pack(filled, card.has_fifty, card.upper_sum)])


def exact_worths(
    entries: Entries, worth: Array, card: ScoreCard, dice: Sequence[int], rolls: int
) -> dict[str, float]:
    """Of each move, by its name in a review. ``worth`` is the exact table."""
    moves = {}
    for category in sorted(card.allowed(dice)):
        after = ScoreCard(card.rules, dict(card.entries), card.yahtzee_bonus)
        after.enter(dice, category)
        earned = after.total - after.upper_bonus - (card.total - card.upper_bonus)
        moves[f"score {category}"] = float(earned + worth[_number(after)][0])
    if rolls < 3:
        turn = TurnWorths(entries, _number(card), worth[following(_number(card))], 1, exact_mean)
        keeps = turn.average(turn.hands[rolls + 1])
        for size, table in enumerate(keeps):
            for keep in combinations(sorted(dice), size):
                name = " ".join(map(str, keep)) or "none"
                moves[f"keep {name}"] = float(table[KEEP_INDEX[keep], 0])
    return moves


def costs(entries: Entries, worth: Array, seed: int) -> Iterator[tuple[float, float]]:
    """For each choice of a game on the simulated handheld: its exact cost, and the review's."""
    handheld = SimulatedHandheld(rules=entries.rules, seed=seed, judge=True)
    card, chance = ScoreCard(entries.rules), np.random.default_rng(seed)
    view = handheld.roll()
    while not card.complete:
        if not view.rolls:
            card.enter(view.dice, "yahtzee")  # the automatic 50
            view = handheld.roll()
            continue
        moves = exact_worths(entries, worth, card, view.dice, view.rolls)
        move = max(moves, key=lambda name: moves[name] + chance.normal(0, CARELESSNESS))
        verb, *words = move.split()
        if verb == "score":
            card.enter(view.dice, words[0])
            handheld.score(words[0])
        else:
            handheld.hold(*{*view.held} ^ _positions(view.dice, words))
        view = handheld.roll()
        choice = handheld.review().choices[-1]
        assert choice.move == move
        yield max(moves.values()) - moves[move], choice.cost


def _positions(dice: Sequence[int], faces: list[str]) -> set[int]:
    """Of dice with those faces, from 1."""
    left, found = [*faces], set()
    for position, face in enumerate(map(str, dice), 1):
        if face in left:
            left.remove(face)
            found.add(position)
    return found


def table_row(rules: str) -> str:
    """What the player gives up a game; the judge's mean error, on all choices and on those that are
    not the best; the error that 95% of those stay within; and the worst."""
    entries = Entries(rules)
    worth = solve(entries, np.float32)
    exact, judged = np.array([c for seed in range(GAMES) for c in costs(entries, worth, seed)]).T
    errors = abs(judged - exact)
    wrong = errors[exact > 1e-3]
    figures = [errors.mean(), wrong.mean(), np.quantile(wrong, 0.95), errors.max()]
    cells = [f"`{rules}`", f"{exact.sum() / GAMES:.0f}", *(f"{each:.2f}" for each in figures)]
    return f"| {' | '.join(cells)} |"
