"""The compiled solver against the numpy one, which takes its rules from the reference model."""

import random
from statistics import mode

import numpy as np
import pytest

from tests.needs import needs
from tests.sim.handheld.review.referee import Referee, solved
from tools.coach.cards import unpack
from yahtzee_hdl import HouseRules
from yahtzee_sim.handheld.review.reviewer import reviewer_for

pytestmark = [needs("compiled"), pytest.mark.slow]

RULES = [
    *map(HouseRules.of, ["handheld", "official", "classic"]),
    HouseRules(base="official", rolls=2, full_house=30, upper_target=84, upper_bonus=10),
    HouseRules(base="handheld", rolls=1, yahtzee=63, upper_target=20, upper_bonus=63),
]
LANES = 8  # as in solver.cc


def beginner(moves, dice, card):
    """Keeps the commonest face while it may, and then takes the most points."""
    keep = "keep " + " ".join(str(face) for face in dice if face == mode(dice))
    greediest = max(sorted(card.allowed(dice)), key=lambda category: card.points(dice, category))
    return keep if keep in moves else f"score {greediest}"


def random_player(moves, dice, card):
    return random.Random(str((dice, card))).choice(sorted(moves))


def perfect(moves, dice, card):
    return max(moves, key=moves.get)


def compare_every_card(rules):
    entries, worth = solved(rules)
    design, target = reviewer_for(rules, None).design, rules.upper_target
    design.function("solve")()
    shape = 1 << 13, 2, target + LANES
    table = np.frombuffer(design.memory, float, np.prod(shape), design.function("table")())
    cards = np.concatenate(entries.rounds)
    filled, has_fifty, need = unpack(cards)
    ours = table.reshape(shape)[~filled & 0x1FFF, has_fifty, target - need]
    assert abs(ours - worth[cards]).max() < 1e-9


def compare_a_review(rules, player, seed):
    referee = Referee(rules, seed)
    choices, luck = referee.play(player)
    review = referee.handheld.review()
    for choice, (move, moves) in zip(review.choices, choices, strict=True):
        best = max(moves.values())
        assert choice.move == move and abs(choice.cost - (best - moves[move])) <= 0.05 + 1e-6
        assert moves[choice.best] == pytest.approx(best) if choice.cost else choice.best == move

    assert review.mean == round(solved(rules)[1][referee.entries.empty], 1)
    assert review.given_up == pytest.approx(sum(choice.cost for choice in review.choices))
    assert review.score == referee.card.total
    assert review.score == pytest.approx(review.mean - review.given_up + review.luck)
    assert review.luck == pytest.approx(luck, abs=0.05 * (len(choices) + 1))
    return review


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_every_card_and_whole_reviews(rules):
    """One test, so that the numpy solver's work is done once."""
    compare_every_card(rules)
    for seed in range(6):
        assert compare_a_review(rules, beginner, seed).given_up > 0
        assert compare_a_review(rules, random_player, seed).dearest
        flawless = compare_a_review(rules, perfect, seed)
        assert (flawless.given_up, flawless.dearest) == (0, ())
