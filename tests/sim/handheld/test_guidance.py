"""The line of guidance, against the prompts of the real game."""

import pytest

from tests.needs import needs
from yahtzee_sim import SimulatedHandheld
from yahtzee_sim.handheld.device import Button, lit_names
from yahtzee_sim.handheld.guidance import ASLEEP, GUIDANCE, guidance
from yahtzee_sim.handheld.terminal.drawing import WIDTH

pytestmark = needs("compiled")


@pytest.mark.slow
def test_each_state_of_a_game_has_its_line():
    game, seen = SimulatedHandheld(rules="official", engine="compiled", coach=True), set()

    def says(view, words):
        seen.add(line := guidance(lit_names(game.picture), new_game="{new_game}"))
        assert words in line
        assert len(line) <= WIDTH

    says(game.view, "Press ROLL to start the turn")
    says(game.roll(6, 6, 6, 6, 6), "HOLD dice and ROLL again")
    says(game.hold(1, 2, 3, 4, 5), "All the dice are held")
    says(game.press(Button.RIGHT), "ROLL goes back to the dice")
    says(game.hint(), "would score at the arrow")
    game.score("yahtzee")
    game.roll(6, 6, 6, 6, 6)
    says(game.score("sixes"), "bonus")
    says(game.roll(6, 6, 6, 6, 6), "HOLD dice and ROLL again")
    says(game.press(Button.LEFT), "Joker")
    game.score("full-house")
    says(game.wait(31), "Asleep")
    game.press(Button.ROLL)
    game.roll(1, 2, 3, 4, 6)
    says(game.hint(), "would roll the dice")
    for _ in range(2):
        game.roll(1, 2, 3, 4, 6)
    says(game.view, "No rolls left")
    while game.score(game.view.open[0]).open:
        game.roll(1, 2, 3, 4, 6)
    says(game.view, "Game over. {new_game}")
    assert seen == {ASLEEP, *(line for _, line in GUIDANCE)}
