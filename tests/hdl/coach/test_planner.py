from itertools import combinations_with_replacement, islice

import pytest

from tests.hdl.simulation import drive, simulate
from yahtzee_hdl.coach.planner import Action, Planner

FACES = range(1, 7)


def moves(dice, rolls):
    yield from ((Action.TRY_ENTRY, dice, category) for category in range(13))
    if rolls < 3:
        yield from ((Action.TRY_KEEP, kept(dice, keep), rolls == 1) for keep in range(31))


def kept(dice, keep):
    return tuple(sorted(face for n, face in enumerate(dice) if keep >> n & 1))


def whole_turn():
    for rolls in (3, 2):
        for hand in combinations_with_replacement(FACES, 5):
            yield from moves(hand, rolls)
            yield Action.STORE, hand, False
        for size in (4, 3, 2, 1, 0):
            for keep in combinations_with_replacement(FACES, size):
                yield from ((Action.ADD, tuple(sorted((*keep, f))), rolls == 2) for f in FACES)
                yield Action.NOTHING
                yield Action.STORE, keep, rolls == 2


def meaning(instruction):
    if instruction.action in (Action.NOTHING, Action.ANSWER):
        return instruction.action
    if instruction.action == Action.TRY_ENTRY:
        assert instruction.keep == 0b11111
        return instruction.action, tuple(instruction.dice), instruction.category.value
    return instruction.action, kept(instruction.dice, instruction.keep), instruction.page


async def expect(ctx, planner, instructions):
    for instruction in instructions:
        await ctx.tick()
        assert meaning(ctx.get(planner.instruction)) == instruction


def test_it_waits_and_then_starts_on_the_last_hands_whatever_is_asked():
    planner = Planner(3)

    @simulate(planner)
    async def bench(ctx):
        drive(ctx, planner, ask=1, dice=[4, 1, 6, 1, 2], rolls=1)
        await expect(ctx, planner, [Action.NOTHING] * 20)
        ctx.set(planner.begin, 1)
        await expect(ctx, planner, [Action.NOTHING, *islice(whole_turn(), 400)])


@pytest.mark.slow
def test_the_whole_turn_and_then_the_questions():
    planner = Planner(3)

    @simulate(planner)
    async def bench(ctx):
        drive(ctx, planner, begin=1, dice=[4, 1, 6, 1, 2])
        await expect(ctx, planner, [Action.NOTHING, *whole_turn()])
        for rolls in (1, 3, 2):
            drive(ctx, planner, ask=1, rolls=rolls)
            assert ctx.get(planner.taken)
            await expect(ctx, planner, [Action.NOTHING])
            ctx.set(planner.ask, 0)
            await expect(ctx, planner, [*moves((4, 1, 6, 1, 2), rolls), Action.ANSWER])
            await expect(ctx, planner, [Action.NOTHING] * 5)
