"""Which page shows when."""

from itertools import groupby

from tests.hdl.simulation import pulse, simulate
from yahtzee_hdl import Category
from yahtzee_hdl.handheld.pager import Pager

DICE = [6, 6, 6, 2, 3]
ROLLED = {"dice": DICE, "rolls": 1, "prompts": {"roll": 1, "hold": 1, "select": 1}}
SCORING = ROLLED | {"scoring": 1, "prompts": {"arrow": 1, "roll": 1, "select": 1}}


def pages(*statuses, beats):
    """Each status lasts a step, and the last for `beats`. Returns its pages with their beats."""
    pager, seen = Pager(), []

    @simulate(pager)
    async def _(ctx):
        for status in statuses:
            ctx.set(pager.status, status)
            await pulse(ctx, pager.ticks.step)
        for _ in range(beats):
            seen.append(ctx.get(pager.page).name)
            await pulse(ctx, pager.ticks.step, pager.ticks.beat)
            await pulse(ctx, pager.ticks.step)

    return [(name, len(list(run))) for name, run in groupby(seen)]


def test_the_pages_that_are_due_go_round():
    assert pages(ROLLED, beats=41) == [
        *[("DICE", 16), ("MAY_HOLD", 8), ("MAY_SELECT", 8), ("MAY_ROLL", 8), ("DICE", 1)]
    ]


def test_the_arrow_turns_to_its_category():
    moved = SCORING | {"arrow": Category.CHANCE}
    assert pages(ROLLED, moved | {"busy": 1}, moved, beats=33) == [
        *[("CATEGORY", 24), ("SELECT", 8), ("DICE", 1)]
    ]


def test_a_hint_turns_to_its_category():
    thinking, seeking = ROLLED | {"busy": 1}, SCORING | {"busy": 1}
    assert pages(ROLLED, thinking, seeking, SCORING, beats=1) == [("CATEGORY", 1)]


def test_the_last_roll_shows_its_dice_before_the_category():
    last = SCORING | {"rolls": 3, "prompts": {"enter_score": 1}}
    tumbling = ROLLED | {"rolls": 3, "busy": 1}
    assert pages(ROLLED, tumbling, last | {"busy": 1}, last, beats=56) == [
        *[("DICE", 16), ("CATEGORY", 24), ("SUB_TOTAL", 8), ("ENTER", 8)]
    ]


def test_the_high_score_covers_any_page():
    assert pages(ROLLED | {"show_high_score": 1}, beats=40) == [("HIGH_SCORE", 40)]
