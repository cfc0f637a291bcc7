"""The FSM alone, with the testbench as its scorer, roller, card and coach."""

from functools import partial

import pytest

from tests.hdl.simulation import drive, simulate
from yahtzee_hdl import Category
from yahtzee_hdl.handheld.control import Control, State
from yahtzee_hdl.handheld.ports import Prompts

PRESSES = {
    "roll": {"roll": 1},
    "hold": {"hold": 0b00010},
    "left": {"left": 1},
    "right": {"right": 1},
    "select": {"select": 1},
    "others": {"new_game": 1, "high_score": 1},
}


class Player:
    def __init__(self, ctx, control):
        self.ctx, self.control = ctx, control
        self.open = set(Category)
        self.allowed = None  # any that is open
        self.strobes = []

    async def tick(self):
        ctx, control = self.ctx, self.control
        category = ctx.get(control.category)
        allowed = category in (self.allowed or self.open)
        drive(ctx, control, open=category in self.open, allowed=allowed)
        ctx.set(control.full, not self.open)
        if ctx.get(control.roll):
            self.strobes.append("roll")
        if ctx.get(control.enter):
            self.strobes.append("enter")
            self.open.remove(category)
        await ctx.tick()

    async def press(self, *presses):
        for press in presses:
            assert self.ctx.get(self.control.ready)
            self.ctx.set(self.control.pressed, PRESSES[press] if isinstance(press, str) else press)
            await self.tick()
            self.ctx.set(self.control.pressed, {})
            for _ in range(15):
                await self.tick()

    async def hint(self, keep=0b11111, category=Category.CHANCE):
        drive(self.ctx, self.control, answered=1, best_keep=keep, best_category=category)
        await self.press({"hint": 1})

    def sees(self, *ports):
        return tuple(self.ctx.get(getattr(self.control, port)) for port in ports)

    def prompts(self):
        return {name for name, _ in Prompts.as_shape() if self.ctx.get(self.control.prompts[name])}


def play(script, coach=False):
    control = Control(coach=coach)

    @simulate(control)
    async def _(ctx):
        await script(Player(ctx, control))


ALL_HELD = {"hold": 0b11111}
# The way to each row of the manual's table, what flashes there, and the presses that act:
# their state, strobe, holds and arrow.
TABLE = {
    "start of a turn": ([], {"roll"}, {"roll": (State.ROLLED, ["roll"], 0, 0)}),
    "after a roll": (
        ["roll", "roll"],
        {"hold", "select", "roll"},
        {
            "roll": (State.SCORING, ["roll"], 0, 0),
            "hold": (State.ROLLED, [], 0b00010, 0),
            **dict.fromkeys(["left", "right", "select"], (State.SCORING, [], 0, 0)),
        },
    ),
    "all held": (
        ["roll", ALL_HELD],
        {"hold", "select"},
        {
            "hold": (State.ROLLED, [], 0b11101, 0),
            **dict.fromkeys(["left", "right", "select"], (State.SCORING, [], 0b11111, 0)),
        },
    ),
    "scoring mode": (
        ["roll", "select"],
        {"arrow", "select", "roll"},
        {
            "roll": (State.ROLLED, [], 0, 0),
            "hold": (State.ROLLED, [], 0b00010, 0),
            "left": (State.SCORING, [], 0, 12),
            "right": (State.SCORING, [], 0, 1),
            "select": (State.TURN_START, ["enter"], 0, 1),
        },
    ),
    "after roll 3": (
        ["roll", {"hold": 1}, "roll", "roll"],
        {"arrow", "select", "enter_score"},
        {
            "left": (State.SCORING, [], 1, 12),
            "right": (State.SCORING, [], 1, 1),
            "select": (State.TURN_START, ["enter"], 0, 1),
        },
    ),
    "game over": (["roll", "select", "select"] * 13, {"game_over"}, {}),
}


@pytest.mark.parametrize("button", PRESSES)
@pytest.mark.parametrize("row", TABLE)
def test_the_manuals_table(row, button):
    way, prompts, actions = TABLE[row]

    @play
    async def _(player):
        await player.press(*way)
        assert player.prompts() == prompts
        state, held, arrow = player.sees("state", "held", "arrow")
        expected = actions.get(button, (state, [], held, arrow.value))
        player.strobes.clear()
        await player.press(button)
        state, held, arrow = player.sees("state", "held", "arrow")
        assert (state, player.strobes, held, arrow.value) == expected


def test_no_press_acts_while_the_dice_tumble():
    @play
    async def _(player):
        drive(player.ctx, player.control, automatic=1, joker=1)
        drive(player.ctx, player.control, rolling=1)
        await player.press("roll", *PRESSES)
        assert player.sees("state", "held", "rolls") == (State.TUMBLING, 0, 1)
        assert (player.strobes, player.prompts()) == (["roll"], set())


def test_the_arrow_stops_only_where_it_is_allowed():
    @play
    async def _(player):
        player.allowed = {Category.FOURS, Category.CHANCE, Category.FULL_HOUSE}
        await player.press("roll")
        path = []
        for button in ("left", "left", "left", "right", "right"):
            await player.press(button)
            path.append(player.sees("arrow")[0].label)
        assert path == ["fours", "chance", "full-house", "chance", "fours"]


def test_the_automatic_entry_leaves_the_arrow_alone():
    @play
    async def _(player):
        drive(player.ctx, player.control, automatic=1)
        await player.press("roll")
        assert player.open == set(Category) - {Category.YAHTZEE}
        assert player.sees("state", "rolls", "arrow") == (State.TURN_START, 0, Category.ACES)


@pytest.mark.parametrize("bonus", ["Yahtzee", "upper"])
def test_joker_flashes_until_the_entry_and_bonus_until_the_next_roll(bonus):
    @play
    async def _(player):
        earned = player.control.earns_bonus if bonus == "Yahtzee" else player.control.bonus_due
        drive(player.ctx, player.control, joker=1)
        await player.press("roll", "select")
        assert player.prompts() == {"joker", "arrow", "select", "roll"}
        player.ctx.set(earned, 1)
        await player.press("select")
        player.ctx.set(earned, 0)
        await player.press("left")
        assert player.prompts() == {"bonus", "roll"}
        await player.press("roll")
        assert "bonus" not in player.prompts()


coached = partial(play, coach=True)


@pytest.mark.parametrize("row", TABLE)
@pytest.mark.parametrize("keep", [0, 0b01101, 0b11111])
def test_hint_in_each_row_of_the_table(row, keep):
    way, prompts, _ = TABLE[row]

    @coached
    async def _(player):
        await player.press(*way)
        state, held, arrow = player.sees("state", "held", "arrow")
        if row in ("start of a turn", "game over"):
            expected = (state, held, arrow, prompts)
        elif keep == 0b11111 or row == "after roll 3":
            expected = (State.SCORING, held, Category.CHANCE, {"arrow", "select"})
        else:
            expected = (State.ROLLED, keep, arrow, {"roll"})
        player.strobes.clear()
        await player.hint(keep)
        assert (*player.sees("state", "held", "arrow"), player.prompts()) == expected
        assert not player.strobes


@pytest.mark.parametrize(
    ("keep", "advised", "usual"),
    [
        (0, {"roll"}, {"joker", "hold", "select", "roll"}),
        (0b11111, {"arrow", "select"}, {"joker", "arrow", "select", "roll"}),
    ],
)
def test_only_the_advised_prompt_flashes_until_the_next_press(keep, advised, usual):
    @coached
    async def _(player):
        drive(player.ctx, player.control, joker=1)
        await player.press("roll")
        for _ in range(2):
            await player.hint(keep)
            assert player.prompts() == advised
        await player.press("others")
        assert player.prompts() == usual


def test_the_game_waits_for_the_coach_and_keeps_to_the_rules_whatever_it_says():
    @coached
    async def _(player):
        player.allowed = {Category.FOURS, Category.YAHTZEE}
        await player.press("roll", {"hint": 1})
        assert (player.sees("ready", "consulting"), player.prompts()) == ((0, 1), set())
        drive(player.ctx, player.control, answered=1, best_keep=0b11111)
        player.ctx.set(player.control.best_category, Category.SIXES)
        for _ in range(15):
            await player.tick()
        assert player.sees("ready", "consulting", "arrow") == (1, 0, Category.YAHTZEE)
