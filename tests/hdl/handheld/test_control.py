"""Our FSM, through its ports. tests/parts/check/test_control.py has it judged in every state."""

import pytest

from tests.hdl.simulation import drive, simulate
from yahtzee_hdl import Control
from yahtzee_hdl.handheld.control import STATES

PRESSES = {
    "roll": ("press_roll", 1),
    "hold": ("press_hold", 0b00010),
    "left": ("press_left", 1),
    "right": ("press_right", 1),
    "select": ("press_select", 1),
}
ALL_HELD = [("press_hold", 1 << die) for die in range(5)]
STEPS = {"left": ("SCORING", [], 0, 12), "right": ("SCORING", [], 0, 1)}
ENTERS = {"select": ("TURN_START", ["enter"], 0, 1)}
# The way to each row of the manual's table, and the presses that act: their state, strobes, holds
# and arrow.
TABLE = {
    "start of a turn": ([], {"roll": ("ROLLED", ["roll"], 0, 0)}),
    "after a roll": (
        ["roll", "roll"],
        {
            "roll": ("SCORING", ["roll"], 0, 0),
            "hold": ("ROLLED", [], 0b00010, 0),
            **dict.fromkeys(["left", "right", "select"], ("SCORING", [], 0, 0)),
        },
    ),
    "all held": (
        ["roll", *ALL_HELD],
        {
            "hold": ("ROLLED", [], 0b11101, 0),
            **dict.fromkeys(["left", "right", "select"], ("SCORING", [], 0b11111, 0)),
        },
    ),
    "scoring mode": (
        ["roll", "select"],
        {"roll": ("ROLLED", [], 0, 0), "hold": ("ROLLED", [], 0b00010, 0), **STEPS, **ENTERS},
    ),
    "after roll 3": (["roll"] * 3, STEPS | ENTERS),
    "game over": (["roll", "select", "select"] * 13, {}),
}


@pytest.mark.parametrize("button", PRESSES)
@pytest.mark.parametrize("row", TABLE)
def test_the_manuals_table(row, button):
    control, unfilled, (way, actions) = Control(), set(range(13)), TABLE[row]

    @simulate(control)
    async def _(ctx):
        async def press(press):
            port, value = PRESSES.get(press, press)
            ctx.set(getattr(control, port), value)
            strobes, busy = [], False
            for _ in range(16):
                arrow = ctx.get(control.arrow).value
                is_open = arrow in unfilled
                drive(ctx, control, busy=busy, allowed=is_open, is_open=is_open, full=not unfilled)
                now = [name for name in ("roll", "enter") if ctx.get(getattr(control, name))]
                if "enter" in now:
                    unfilled.remove(arrow)
                strobes, busy = strobes + now, bool(now)
                await ctx.tick()
                ctx.set(getattr(control, port), 0)
            assert ctx.get(control.ready)
            state, arrow = STATES[ctx.get(control.state)], ctx.get(control.arrow).value
            return state, strobes, ctx.get(control.held), arrow

        state, _, held, arrow = await press(("press_roll", 0))
        for each in way:
            state, _, held, arrow = await press(each)
        assert await press(button) == actions.get(button, (state, [], held, arrow))
