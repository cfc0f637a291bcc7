"""Which presses are choices, on the simulated handheld."""

import pytest

from tests.needs import needs
from yahtzee_sim import Button, Choice, SimulatedHandheld, YahtzeeError
from yahtzee_sim.handheld.engines import open_engine

pytestmark = needs("compiled")


@pytest.fixture
def handheld():
    return SimulatedHandheld(judge=True)


def moves(handheld):
    return [(choice.turn, choice.rolls, choice.move) for choice in handheld.review().choices]


def test_three_fours_in_twos_are_a_dear_move(handheld):
    handheld.roll(4, 4, 4, 5, 3)
    handheld.score("twos")
    review = handheld.review()
    (choice,) = review.choices
    assert choice == Choice(1, 1, (4, 4, 4, 5, 3), "score twos", "keep 4 4 4", choice.cost)
    assert choice.cost == review.given_up == pytest.approx(30.6, abs=1)
    assert (review.dearest, review.luck) == ((choice,), None)


def test_only_rerolls_and_the_players_entries_are_choices(handheld):
    handheld.roll(5, 5, 5, 5, 5)  # the automatic 50
    handheld.roll(6, 2, 3, 4, 1)
    handheld.hold(1, 2, 3, 4, 5)
    handheld.roll()  # with all five held
    handheld.hold(2, 3, 4)
    handheld.press(Button.RIGHT)
    handheld.roll()  # back to the dice
    handheld.wait(31)
    handheld.roll()  # it only wakes
    assert moves(handheld) == []
    handheld.roll(6, 6, 6, 2, 1)
    handheld.hold(1, 5)
    handheld.roll(1, 2, 2, 3, 3)
    handheld.roll()  # a fourth
    handheld.score("chance")
    assert moves(handheld) == [(2, 1, "keep 1 6"), (2, 2, "keep none"), (2, 3, "score chance")]


def test_a_move_is_hinted_only_if_it_follows_a_hint_on_those_dice(handheld):
    handheld.roll(4, 4, 4, 5, 3)
    handheld.hint()
    handheld.roll(4, 4, 4, 1, 2)
    handheld.roll(4, 4, 4, 1, 2)  # the best, unasked
    handheld.hint()
    handheld.score("aces")
    found = [(choice.hinted, choice.cost > 0) for choice in handheld.review().choices]
    assert found == [(True, False), (False, False), (False, True)]


def test_a_hint_is_followed_by_other_dice_of_the_same_faces(handheld):
    handheld.roll(2, 3, 4, 5, 5)
    assert handheld.hint().held == handheld.hint().held == (1, 2, 3, 5)
    handheld.hold(4, 5)
    handheld.roll(2, 3, 4, 5, 6)
    assert handheld.review().choices[0].hinted


def test_both_engines_note_the_same_moves():
    def noted(name):
        engine = open_engine(name, "handheld", 0)
        engine.notes_moves = True
        handheld = SimulatedHandheld(engine=engine)
        handheld.roll(1, 2, 3, 4, 6)
        handheld.hold(2)
        handheld.roll(2, 2, 2, 2, 2)
        return [
            (move["by"], move["rolls"], move["held"]) for move in engine.save().to_json()["moves"]
        ]

    assert noted("python") == noted("compiled") == [("player", 1, [2]), ("rules", 2, [2])]


@pytest.mark.parametrize("again", ["new_game", "reset"])
def test_a_new_game_has_a_new_review(handheld, again):
    for _ in range(2):
        handheld.roll(1, 2, 3, 4, 6)
        handheld.score("chance")
        assert moves(handheld) == [(1, 1, "score chance")]
        getattr(handheld, again)()
        assert moves(handheld) == []


def test_judging_changes_no_die():
    def game(**options):
        handheld, views = SimulatedHandheld(seed=3, **options), []
        while handheld.view.open:
            views += [handheld.roll(), handheld.hold(2), handheld.roll(), handheld.roll()]
            views.append(handheld.press(Button.SELECT))
        return views

    assert game(judge=True) == game()


def test_without_a_judge_there_is_no_review():
    with pytest.raises(YahtzeeError, match="add judge=True"):
        SimulatedHandheld(coach=True).review()
