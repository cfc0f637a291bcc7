"""A few instructions at a time, on a table that is filled by hand. test_top.py has the turn."""

from tests.hdl.coach.cases import ALL_FIVE, card, card_inputs
from tests.hdl.simulation import pulse, simulate, wait_for
from yahtzee_hdl import Category, HouseRules, Scorer
from yahtzee_hdl.coach.planner import Action
from yahtzee_hdl.coach.solver import Solver

CHANCE_ROW, THREE_SIXES_ROW = 23, 29


def entry(dice, category):
    return {"action": Action.TRY_ENTRY, "dice": dice, "keep": ALL_FIVE, "category": category}


def instruction(action, dice=(1,) * 5, keep=ALL_FIVE, page=0):
    return {"action": action, "dice": dice, "keep": keep, "page": page}


def advice(instructions, *, after=(), unfilled=("sixes", "chance")):
    solver, results = Solver(Scorer(), HouseRules()), []

    @simulate(solver)
    async def bench(ctx):
        ctx.set(solver.card, card_inputs(card(*unfilled)))
        for row, points in after:
            ctx.set(solver.outcomes.payload, {"row": row, "worth": int(32 * points)})
            await pulse(ctx, solver.outcomes.valid)
        for each in [*instructions, instruction(Action.ANSWER)]:
            ctx.set(solver.instruction, each)
            await ctx.tick()
        ctx.set(solver.instruction.action, Action.NOTHING)
        await wait_for(ctx, solver.answered, within=4)
        results.append((ctx.get(solver.keep), ctx.get(solver.category)))

    return results[0]


def test_an_entry_is_worth_its_points_and_the_next_card():
    instructions = [entry((6, 6, 6, 2, 3), category) for category in Category]
    assert advice(instructions, after=[(THREE_SIXES_ROW, 4.9)]) == (ALL_FIVE, Category.CHANCE)
    assert advice(instructions, after=[(THREE_SIXES_ROW, 5.1)]) == (ALL_FIVE, Category.SIXES)


def keep_of_four(dice, page):
    """Instructions that store the right four of `dice`, as worth their sum and 3.5."""
    hands = [(face, *dice[1:]) for face in range(1, 7)]
    for hand in hands:
        yield from [entry(hand, Category.CHANCE), instruction(Action.STORE, hand)]
    yield from (instruction(Action.ADD, hand) for hand in hands)
    yield from [instruction(Action.NOTHING), instruction(Action.STORE, dice, 0b11110, page)]
    yield from [instruction(Action.NOTHING)] * 2


def test_a_keep_is_worth_the_mean_of_what_was_stored():
    def asked(dice, page):
        moves = [entry(dice, Category.CHANCE), instruction(Action.TRY_KEEP, dice, 0b01111, page)]
        return advice([*keep_of_four((1, 2, 4, 5, 6), page=0), *moves])[0]

    assert asked((6, 5, 4, 2, 3), page=0) == 0b01111
    assert asked((6, 5, 4, 2, 4), page=0) == ALL_FIVE
    assert asked((6, 5, 4, 2, 3), page=1) == ALL_FIVE


def test_no_keep_is_tried_on_an_automatic_fifty():
    dice = (6,) * 5
    moves = [entry(dice, Category.YAHTZEE), instruction(Action.TRY_KEEP, dice, 0b11110)]
    row_of_four_sixes = 46 + 125
    result = advice(moves, after=[(row_of_four_sixes, 400)], unfilled=["yahtzee"])
    assert result == (ALL_FIVE, Category.YAHTZEE)
