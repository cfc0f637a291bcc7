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
    says(game.score("yahtzee"), "Five alike! That turn is scored")
    game.roll(6, 6, 6, 6, 6)
    says(game.press(Button.LEFT), "Five alike! The arrow stops only")
    game.press(Button.ROLL)
    for _ in range(2):
        game.roll(6, 6, 6, 6, 6)
    says(game.view, "Five alike! The arrow stops only")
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
    while len(game.score(game.view.open[0]).open) > 1:
        game.roll(1, 2, 3, 4, 6)
    game.roll(1, 2, 3, 4, 6)
    says(game.press(Button.LEFT), "One category is left. SELECT scores there. ROLL goes back")
    game.press(Button.ROLL)
    for _ in range(2):
        game.roll(1, 2, 3, 4, 6)
    says(game.view, "One category is left")
    says(game.press(Button.SELECT), "Game over. {new_game}")

    game.new_game()
    for category in [name for name in game.view.open if name != "aces"]:
        game.roll(1, 2, 3, 4, 6)
        game.score(category)
    game.roll(2, 3, 4, 5, 6)
    says(game.hint(), "would roll all five dice")
    game.roll(1, 1, 1, 1, 1)
    says(game.score("aces"), "Five alike! Game over.")
    assert seen == {ASLEEP, *(line for _, line in GUIDANCE)}
