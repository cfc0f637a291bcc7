"""The figures in docs/coach.md are those of the weights in the package."""

import re
from pathlib import Path

import numpy as np
import pytest

from tools.coach import model, strength
from tools.coach.cards import Entries, following, has_bonus
from tools.coach.induction import solve
from tools.coach.turn import TurnWorths, exact_mean
from yahtzee_hdl import HouseRules
from yahtzee_hdl.coach.weights import Weights
from yahtzee_parts.model.scoring import RULE_SETS

PAGE = Path(__file__).parents[3] / "docs/coach.md"
MEANEST = HouseRules(full_house=1, small_straight=1, large_straight=1, yahtzee=1, upper_bonus=1)


def documented(rules):
    return re.search(rf"^\| `{rules}` \|.*", PAGE.read_text("utf-8"), re.MULTILINE)[0]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_card_overflows_and_the_weights_are_those_evaluated(rules):
    seen = model.forecast(Entries(rules), Weights.fitted(rules))
    assert strength.fingerprint(seen) in documented(rules), "python -m tools.coach evaluate"


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS)
def test_hints_are_sound_on_cards_drawn_evenly_and_fit_any_house(rules):
    entries, weights = Entries(rules), Weights.fitted(rules)
    cards = np.random.default_rng(1).choice(np.concatenate(entries.rounds[:-1]), 20_000)
    seen = model.forecast(entries, weights)
    losses = model.losses(entries, seen, solve(entries, np.float32), cards)
    assert 0 < losses.mean() <= 0.05 and losses.max() <= 1.5
    model.require_room(weights)


@pytest.mark.parametrize("rules", ["handheld", MEANEST, *strength.HOUSES], ids=str)
def test_on_the_last_turn_no_hand_loses_a_32nd_of_a_point(rules):
    entries = Entries(rules)
    cards, bonus = entries.rounds[-2], entries.rules.upper_bonus
    after, seen = following(cards), model.forecast(entries, Weights.fitted(rules))
    real = has_bonus(after) * bonus
    exact = TurnWorths(entries, cards, real.astype(float), 1, exact_mean)
    coach = model.think(entries, cards, seen[after], real * model.REAL_POINT)
    for rolls, best in exact.hands.items():
        assert (best - coach.hands[rolls] % (1 << model.RANK) / model.REAL_POINT).max() < 1 / 32
