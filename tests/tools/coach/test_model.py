import numpy as np
import pytest

from tests.hdl.coach.cases import EMPTY, card
from tools.coach import model
from tools.coach.cards import Entries
from yahtzee_hdl.coach.weights import Unit, Weights


def test_the_real_worth_follows_the_move_that_the_coach_sees():
    """Misled into always entering YAHTZEE, it gets that turn's points and that card's worth."""
    cards, seen, real = np.array([card("chance", "yahtzee")]), *np.zeros((2, 44, 1), int)
    seen[-2:], real[-2:] = 100 * 32, 7 * model.REAL_POINT
    move = model.think(Entries("classic"), cards, seen, real).worth()[0]
    assert move % (1 << model.RANK) / model.REAL_POINT == pytest.approx(7 + 2.3014, abs=0.005)


@pytest.mark.parametrize(
    "units",
    [
        [Unit(-1, -1, {})],
        [Unit(+1, 1000, {})] * 3,
        [Unit(-1, 1000, {"aces": 1000, "twos": 1000})],
    ],
    ids=["below 0", "no room for the points", "a unit's sum"],
)
def test_an_overflow_is_noticed(units):
    with pytest.raises(OverflowError):
        model.network(Weights(units, [], [7] * 2048), np.array([EMPTY]), 35)
