import numpy as np
import pytest

from tests.hdl.coach.cases import EMPTY, card
from tools.coach.cards import Entries, following, rounds, unpack
from tools.coach.induction import solve, work_backwards


@pytest.mark.slow
def test_perfect_play_under_the_official_rules_has_the_published_mean():
    worth = solve(Entries("official"), np.float32)
    assert worth[EMPTY] == pytest.approx(254.5877, abs=0.0005)
    assert worth[card("chance", upper=63)] == pytest.approx(35 + 5 * 14 / 3, abs=0.0005)


def test_a_game_is_13_turns_and_the_upper_bonus():
    def a_point_a_turn(cards, after):
        is_open = unpack(cards)[0] != unpack(following(cards))[0]
        return (after * is_open).max(axis=0) + 1

    worth = work_backwards(a_point_a_turn, rounds(63), np.int64(70))
    assert worth[card("chance")] == 1
    assert worth[card("chance", upper=63)] == 1 + 2 * 35
    assert worth[EMPTY] == 13 + 2 * 35
