"""How a session ends, with a stand-in for the screen."""

import pytest

from tests.needs import needs
from yahtzee_hdl import Rules
from yahtzee_plumbing.errors import Failure
from yahtzee_sim import Button, SimulatedHandheld
from yahtzee_sim.handheld.device import ButtonPress
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.terminal import session
from yahtzee_sim.handheld.terminal.app import HandheldApp
from yahtzee_sim.handheld.terminal.player import Player

pytestmark = needs("terminal", "compiled")


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setattr(session, "show", lambda app: None)
    return Player(CompiledEngine(Rules.OFFICIAL, 0))


def play(player):
    session.play(HandheldApp(player, rules=player.device.rules), on_a_board=False)


def test_after_quitting_the_keys_that_wait_are_pressed(player):
    for _ in range(3):
        player.press(ButtonPress(Button.ROLL))
    play(player)
    assert SimulatedHandheld(engine=player.device).view.rolls == 3


def test_a_failure_of_the_device_is_raised(player):
    def lost(seconds):
        raise Failure("lost")

    player.device.advance = lost
    with pytest.raises(Failure, match="lost"):
        play(player)
