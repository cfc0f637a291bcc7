"""The game is right with any control and any scorer that keep their contracts."""

import random

import pytest

from tests.needs import needs
from tests.own_controls import CONTROLS
from tests.own_parts import network_of
from yahtzee_parts.edition import Edition
from yahtzee_sim import Button, HandheldModel, SimulatedHandheld
from yahtzee_sim.handheld.engines import open_engine
from yahtzee_sim.handheld.review.reviewer import reviewer_for

pytestmark = [pytest.mark.slow, needs("compiled")]

PRESSES = ["roll"] * 4 + ["select"] * 3 + ["left", "right", "hold-1", "hold-3", "hold-5"]


def opened(control):
    edition = Edition(coach=True, control=control and network_of("control", CONTROLS[control]))
    engine = open_engine("compiled", edition, 5)
    return SimulatedHandheld(engine=engine, judge=True), engine


@pytest.mark.parametrize("control", CONTROLS)
def test_games_with_a_users_control(control):
    """Beside the reference model; and for the hints and the review, beside our control."""
    (handheld, engine), (ours, _) = opened(control), opened(None)
    chance, model = random.Random(control), HandheldModel()
    for _ in range(2):
        while model.arrow:
            name = chance.choice(PRESSES)
            button = Button[name.upper().replace("-", "_")]
            if name == "roll":
                face = chance.randint(1, 6)
                view = handheld.roll(*[face] * 5 if chance.random() < 0.2 else ())
                ours.roll(*view.dice)
            else:
                view, _ = handheld.press(button), ours.press(button)
            model.press(name, view.dice)
            assert view == model.view()
        assert handheld.review() == ours.review() and handheld.review().luck is not None
        model.new_game()
        assert handheld.new_game() == ours.new_game() == model.view()

    while handheld.view.open:
        view = ours.roll(*handheld.roll().dice)
        if view.rolls and (view := ours.hint()) == handheld.hint() and view.roll_value is not None:
            ours.press(Button.SELECT), handheld.press(Button.SELECT)
        assert handheld.view == ours.view
    choices = reviewer_for(engine.rules, None).report(engine.save()).review.choices
    assert len(choices) > 12 and all(choice.hinted for choice in choices)


def test_an_entry_as_the_dice_land_has_their_points():
    """The last throw changes the dice, so points that are a step old would be wrong."""
    edition = Edition(control=network_of("control", CONTROLS["stateless"]))
    handheld = SimulatedHandheld(engine=open_engine("compiled", edition, 0))
    for _ in range(40):
        handheld.new_game()
        view = handheld.roll(6, 6, 6, 6, None)
        assert view.score == (50 if view.dice[4] == 6 else 0)
        if view.score:
            break
    assert view.score == 50
