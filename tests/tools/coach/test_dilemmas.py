import numpy as np

from tests.hdl.coach.cases import card
from tools.coach import dilemmas, model
from tools.coach.cards import COUNT, OUTCOMES, Entries, rounds


def test_a_turn_is_played_with_the_luck_given():
    turn = model.think(Entries("classic"), np.array([card("sixes")]), np.zeros((44, 1), int))
    faces = np.array(
        [[6, 1, 6, 2, 3], [4, 6, 4, 6, 6], [6, 5, 6, 6, 6]]
    )  # the first few are rolled
    assert OUTCOMES[dilemmas.play_turn(turn, faces[:, :, None, None] - 1).item()] == (5, 4)


def test_a_dilemma_is_two_cards_of_one_round():
    first, second = dilemmas.dilemmas_in_games(
        np.full(8, 63), Entries("classic"), np.zeros(COUNT), np.random.default_rng(1)
    )
    round_of = np.full(COUNT, -1)
    for number, cards in enumerate(rounds(63)):
        round_of[cards] = number
    assert (first != second).all() and (round_of[first] == round_of[second]).all()
    assert set(round_of[first]) == set(range(1, 13))
