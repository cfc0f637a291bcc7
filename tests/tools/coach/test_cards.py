import random

import numpy as np
import pytest

from tests.hdl.coach.cases import EXTREME_CARDS, card, card_inputs, unfilled_on
from tools.coach.cards import OUTCOMES, SORTED_HANDS, Entries, bonus_at_stake, following, rounds
from yahtzee_parts.model import scoring


def test_how_many_cards_can_arise():
    assert sum(map(len, rounds(63))) == 536_448


def test_an_outcome_fills_its_category_and_the_upper_sum_stops_at_63():
    after = following(np.array([card("fives", "yahtzee", upper=50)]))[:, 0]
    assert after[OUTCOMES.index((4, 2))] == card("yahtzee", upper=60)
    assert after[OUTCOMES.index((4, 3))] == card("yahtzee", upper=63)
    assert after[OUTCOMES.index((12, 1))] == card("fives", has_fifty=1, upper=50)


def test_the_bonus_is_at_stake_while_five_dice_in_each_open_category_would_earn_it():
    cards = np.array([card("aces", "sixes", "chance", upper=upper) for upper in (27, 28, 62, 63)])
    assert bonus_at_stake(cards).tolist() == [False, True, True, False]


@pytest.mark.parametrize("rules", scoring.RULE_SETS)
def test_the_best_entry_is_the_reference_model_s(rules):
    cards = random.Random(1).sample(EXTREME_CARDS[:-6], 4) + EXTREME_CARDS[-6:]
    best = Entries(rules).best(np.array(cards), np.zeros((44, len(cards)), int), 1)
    for each, column in zip(cards, best.T, strict=True):
        unfilled, has_fifty = unfilled_on(each), card_inputs(each)["has_fifty"]
        for hand, found in zip(SORTED_HANDS, column, strict=True):
            allowed = scoring.allowed(rules, hand, unfilled)
            points = max(scoring.points(rules, hand, name, unfilled) for name in allowed)
            assert found == points + 100 * scoring.bonus(rules, hand, unfilled, has_fifty)
