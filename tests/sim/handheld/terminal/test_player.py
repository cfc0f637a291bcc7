"""The player, on an engine and in a hurry."""

import pytest

from tests.needs import needs
from yahtzee_hdl import Rules
from yahtzee_sim import Button, SimulatedHandheld
from yahtzee_sim.handheld.device import ButtonPress
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.terminal.player import Player

pytestmark = [pytest.mark.slow, needs("compiled")]


def after(engine, *buttons, **haste):
    player = Player(engine)
    for button in buttons:
        player.press(ButtonPress(button))
    player.stop(**haste)
    player.run()
    return player


def test_each_press_waits_until_the_game_is_ready():
    engine = CompiledEngine(Rules.OFFICIAL, 0)
    assert after(engine, Button.ROLL, Button.HOLD_2, Button.ROLL, Button.ROLL).waiting == 0
    view = SimulatedHandheld(engine=engine).view
    assert (view.rolls, view.held) == (3, (2,))


def test_with_no_time_left_it_presses_nothing():
    engine = CompiledEngine(Rules.OFFICIAL, 0)
    assert after(engine, Button.ROLL, within=0).waiting == 1
    assert SimulatedHandheld(engine=engine).view.rolls == 0


def test_a_game_is_under_way_from_its_first_roll_to_its_last_entry():
    engine = CompiledEngine(Rules.HANDHELD, 0)
    handheld = SimulatedHandheld(engine=engine)
    assert not after(engine).game_under_way
    while handheld.view.open:
        handheld.roll(1, 2, 2, 3, 5)
        assert after(engine).game_under_way
        handheld.score(handheld.view.open[0])
    assert not after(engine).game_under_way
    handheld.wait(31)
    assert after(engine).game_under_way  # for all that the LCD says
