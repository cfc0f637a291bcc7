"""HINT in the game, with the testbench as its coach."""

import pytest

from tests.hdl.handheld.test_game import Player
from tests.hdl.simulation import drive, simulate
from yahtzee_hdl import Category, Control, HouseRules, Scorer
from yahtzee_hdl.handheld.game import HandheldGame
from yahtzee_hdl.handheld.ports import Prompts

ROWS = {
    "start of a turn": [],
    "after a roll": ["roll", "hold"],
    "scoring mode": ["roll", "hold", "select", "left"],
    "after roll 3": ["roll", "hold", "roll", "roll"],
    "game over": ["roll", "select", "select"] * 13,
}


class HintedPlayer(Player):
    async def press(self, *buttons):
        for button in buttons:
            await super().press(*[button] * (button != "hold"))
            if button == "hold":
                await self.ctx.tick().repeat(2)
                self.ctx.set(self.game.buttons.pressed.hold, 0b00110)  # one of the two acts
                await self.ctx.tick()
                self.ctx.set(self.game.buttons.pressed.hold, 0)

    async def hint(self, keep, category):
        drive(self.ctx, self.game.coach, done=1, keep=keep)
        self.ctx.set(self.game.coach.category.as_value(), category)
        await self.press("hint")

    def sees(self):
        prompts = {name for name, _ in Prompts.as_shape() if self["prompts"][name]}
        return self["rolls"], self["held"], self["arrow"], prompts


def play(script):
    rules = HouseRules(base="classic")
    game = HandheldGame(rules, Scorer(rules=rules), Control(), coach=True)

    @simulate(game)
    async def _(ctx):
        await script(HintedPlayer(ctx, game, None))


@pytest.mark.parametrize("row", ROWS)
@pytest.mark.parametrize("keep", [0, 0b00010, 0b01101, 0b11111])
def test_hint_in_each_row_of_the_table(row, keep):
    @play
    async def _(player):
        await player.press(*ROWS[row])
        rolls, held, arrow, _ = expected = player.sees()
        if rolls == 3 or (rolls and keep == 0b11111):
            expected = rolls, held, Category.CHANCE, {"arrow", "select"}
        elif rolls:
            expected = rolls, keep, arrow, {"roll"}
        await player.hint(keep, Category.CHANCE.value)
        assert player.sees() == expected


def test_the_arrow_finds_each_category_from_each_other():
    @play
    async def _(player):
        await player.press("roll")
        for stride in range(1, 13):
            for step in range(1, 14):
                await player.hint(0b11111, step * stride % 13)
                assert player["arrow"].value == step * stride % 13


def test_only_the_advised_prompt_flashes_until_the_next_press():
    @play
    async def _(player):
        await player.press("roll")
        await player.hint(0, 0)
        assert player.sees()[-1] == {"roll"}
        await player.press("high_score")
        assert player.sees()[-1] == {"roll", "hold", "select"}


@pytest.mark.parametrize("category", [0, 15])
def test_the_game_goes_on_after_advice_that_the_rules_forbid(category):
    @play
    async def _(player):
        await player.press("roll", "select", "select", "roll")
        await player.hint(0b11111, category)
        assert player["scoring"] and player["unfilled"] >> player["arrow"].value & 1
