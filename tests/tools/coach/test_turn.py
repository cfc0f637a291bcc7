import numpy as np
import pytest

from tests.hdl.coach.cases import card
from tools.coach.cards import Entries
from tools.coach.turn import TurnWorths, exact_mean


@pytest.mark.parametrize(
    ("category", "mean"),
    [
        ("chance", 5 * 14 / 3),  # a die is kept from 5, and then from 4
        ("sixes", 5 * 6 * (1 - (5 / 6) ** 3)),
        ("yahtzee", 50 * 347_897 / 7_558_272),
    ],
)
def test_last_turns_that_have_a_closed_form(category, mean):
    cards = np.array([card(category)])
    turn = TurnWorths(Entries("classic"), cards, np.zeros((44, 1)), 1, exact_mean)
    assert turn.worth()[0] == pytest.approx(mean, abs=1e-9)
