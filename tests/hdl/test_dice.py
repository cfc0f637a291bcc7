# amaranth: UnusedElaboratable=no

import random

import pytest
from amaranth import Signal

from tests.hdl.simulation import drive, pulse, simulate, wait_for
from tests.own_parts import verdict_on
from yahtzee_hdl import LfsrDice, Roller
from yahtzee_hdl.dice import FaceHolder
from yahtzee_hdl.lfsr import shift_int


@pytest.mark.parametrize("stride", [1, 2, 3])
def test_the_lfsr_runs_on_every_clock_from_its_seed(stride):
    dice, reset = LfsrDice(stride=stride), Signal()

    @simulate(dice, reset=reset)
    async def _(ctx):
        for state in (LfsrDice.START, 0, 0x7FFFFFFE):
            if state != LfsrDice.START:  # which is what an unconnected seed is
                ctx.set(dice.seed, state)
            await pulse(ctx, reset)
            for _ in range(100):
                assert ctx.get(dice.state) == state
                assert ctx.get(dice.face) == state & 7
                assert ctx.get(dice.valid) == (1 <= state & 7 <= 6)
                await ctx.tick()
                for _ in range(stride):
                    state = shift_int(state, LfsrDice.TAPS)


@pytest.mark.parametrize("stride", [0, 4])
def test_a_bad_stride_is_refused(stride):
    with pytest.raises(ValueError, match="stride"):
        LfsrDice(stride=stride)


async def supply(ctx, roller, faces, clocks, chance):
    """Offer each position its face, between offers that are not valid."""
    for _ in range(clocks):
        position = ctx.get(roller.position)
        assert position.bit_count() <= 1
        valid = chance.random() < 0.75
        ctx.set(roller.source.valid, valid)
        ctx.set(roller.source.face, faces[position.bit_length() - 1] if valid else 7)
        await ctx.tick()


def test_a_roll_draws_the_dice_that_are_not_held():
    roller, chance = Roller(), random.Random(1)

    @simulate(roller)
    async def _(ctx):
        expected = [0] * 5
        ctx.set(roller.land, 1)
        for held in range(32):
            assert list(ctx.get(roller.dice)) == expected
            faces = [(old + chance.randrange(5)) % 6 + 1 for old in expected]
            ctx.set(roller.held, held)
            await pulse(ctx, roller.start)
            assert ctx.get(roller.rolling)
            await supply(ctx, roller, faces, 20, chance)
            assert not ctx.get(roller.rolling | roller.position)
            expected = [expected[n] if held >> n & 1 else faces[n] for n in range(5)]
        assert list(ctx.get(roller.dice)) == expected


def test_the_dice_tumble_at_each_shake_until_they_land():
    roller, chance = Roller(), random.Random(2)

    @simulate(roller)
    async def _(ctx):
        shown = [0] * 5
        for strobe, faces, thrown, rolling in [
            (roller.shake, [1, 1, 1, 1, 1], False, False),
            (roller.start, [1, 2, 3, 4, 5], True, True),
            (roller.start, [6, 6, 6, 6, 6], False, True),
            (roller.shake, [2, 3, 4, 5, 6], True, True),
            (roller.land, [5, 4, 3, 2, 1], True, False),
            (roller.shake, [1, 1, 1, 1, 1], False, False),
        ]:
            await pulse(ctx, strobe)
            await supply(ctx, roller, faces, 20, chance)
            shown = faces if thrown else shown
            assert (list(ctx.get(roller.dice)), ctx.get(roller.rolling)) == (shown, rolling)


@pytest.mark.parametrize("delay", range(7))
def test_landing_in_the_middle_of_a_throw_draws_all_five_afresh(delay):
    roller = Roller()

    @simulate(roller)
    async def _(ctx):
        drive(ctx, roller.source, face=1, valid=1)
        await pulse(ctx, roller.start)
        for _ in range(delay):
            await ctx.tick()
        drive(ctx, roller, land=1, shake=1)
        await ctx.tick()
        ctx.set(roller.source.face, 6)
        await wait_for(ctx, ~roller.rolling, within=5)
        assert list(ctx.get(roller.dice)) == [6] * 5


def test_its_faces_are_fair():
    assert verdict_on("dice", LfsrDice()).right


def test_the_holder_keeps_the_newest_face_until_a_step():
    holder = FaceHolder()
    # Each clock's face or None, whether it is a step, and what the game sees then.
    clocks = [(None, 0, None), (2, 0, 2), (None, 0, 2), (5, 0, 5), (None, 1, 5), (None, 1, None)]

    @simulate(holder)
    async def _(ctx):
        for face, step, seen in [*clocks, (3, 1, 3), (None, 0, None)]:
            drive(ctx, holder.source, face=face or 7, valid=face is not None)
            ctx.set(holder.step, step)
            assert (ctx.get(holder.newest.face) if ctx.get(holder.newest.valid) else None) == seen
            await ctx.tick()
