"""Which keys the guard lets through. tests/benches/table/test_slips.py has it in the game."""

import pytest

from tests.hdl.simulation import drive, pulse, simulate
from yahtzee_hdl.io.keyboard import Key
from yahtzee_hdl.table.guard import Guard

KEYS = {"⏎": Key.ENTER, "↓": Key.DOWN, "→": Key.RIGHT}


def passed(script, raised_by="new_screen", **inputs):
    """The keys that reach the game. A dot in `script` is a twentieth of a second."""
    guard, keys = Guard(tick_hz=20), []

    @simulate(guard)
    async def _(ctx):
        drive(ctx, guard, **inputs)
        ctx.set(guard.keys.ready, 1)
        await pulse(ctx, getattr(guard, raised_by))
        for key in script:
            if key == ".":
                await pulse(ctx, guard.tick)
                await ctx.tick()
                continue
            drive(ctx, guard.typed, valid=1, payload=KEYS.get(key, ord(key)))
            (valid,) = await ctx.tick().sample(guard.keys.valid).until(guard.typed.ready)
            keys.append(key * valid)
            ctx.set(guard.typed.valid, 0)
            assert ctx.get(guard.too_soon) != valid
            await ctx.tick()

    return "".join(keys)


@pytest.mark.parametrize(
    ("script", "options", "keys"),
    [
        ("⏎ Rr", {}, ""),
        ("....⏎", {}, ""),
        (".....⏎⏎R", {}, "⏎⏎R"),
        ("⏎" + ".....⏎" * 5, {}, ""),
        ("⏎......⏎⏎", {}, "⏎⏎"),
        ("....R..⏎", {}, "⏎"),
        ("....⏎.↓.⏎", {}, "↓⏎"),
        ("→↓1⏎", {}, "→↓1"),
        ("......1↓", {"tumbling": 1}, ""),
        ("1R.....2", {"raised_by": "computer_plays"}, "12"),
        ("⏎1", {"tumbling": 1, "scripted": 1}, "⏎1"),
    ],
)
def test_what_passes(script, options, keys):
    assert passed(script, **options) == keys


def test_a_key_is_held_until_it_proves_to_begin_a_burst():
    guard = Guard(tick_hz=10)

    @simulate(guard)
    async def _(ctx):
        await pulse(ctx, guard.new_screen)
        ctx.set(guard.undecided, 1)
        drive(ctx, guard.typed, valid=1, payload=Key.ENTER)
        for _ in range(4):
            await ctx.tick()
            assert not ctx.get(guard.typed.ready | guard.keys.valid)
        ctx.set(guard.scripted, 1)
        await ctx.tick()
        assert ctx.get(guard.keys.valid)
