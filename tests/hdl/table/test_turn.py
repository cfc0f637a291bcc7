import pytest

from tests.hdl.simulation import drive, pulse, simulate, wait_for
from tests.hdl.table.presses import press
from yahtzee_hdl import Category
from yahtzee_hdl.table.turn import Turn

ALL = 0b11111


def outcome(keys, *, advice=None):
    """The turn after `keys`, on a card where every line is open and allowed."""
    turn, found = Turn(coach=advice is not None), {}

    @simulate(turn)
    async def _(ctx):
        drive(ctx, turn.offer, open=1, allowed=1)
        keep, category = advice or (0, Category.ACES)
        drive(ctx, turn.advice, done=1, keep=keep, category=category)
        await pulse(ctx, turn.start)
        await press(ctx, turn, keys, apart=1)
        await wait_for(ctx, turn.ready, within=30)
        found.update(rolls=ctx.get(turn.rolls), advised=ctx.get(turn.advised))
        assert ctx.get(turn.marking) != ctx.get(turn.choosing)
        if ctx.get(turn.marking):
            found.update(kept=ctx.get(turn.kept), die=ctx.get(turn.die))
        else:
            found.update(line=ctx.get(turn.pen.category))

    return found


def dice(rolls, kept, die=0, advised=0):
    return {"rolls": rolls, "kept": kept, "die": die, "advised": advised}


def card(rolls, line, advised=0):
    return {"rolls": rolls, "line": line, "advised": advised}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("→⏎⏎→", dice(1, 0b00101, die=2)),
        ("→⏎↑←", dice(1, 0)),
        ("→⏎⏎⏎⏎⏎", dice(2, 0b00001)),
        ("⏎135", dice(1, 0b10101, die=1)),
        ("12206", dice(1, 0b00001)),
        ("⏎4r", dice(2, 0b01000)),
        ("RR", card(3, Category.ACES)),
        ("12345R↑", card(1, Category.CHANCE)),
        ("12345R↑↑R1", card(1, Category.YAHTZEE)),
        ("12345R↓←", dice(1, ALL)),
        ("12345R↓←R", card(1, Category.ACES)),
        ("R12345R←2R", card(3, Category.ACES)),
        ("2↑→1R←⏎", dice(1, 0b00010)),  # the instructions take the keys in between
        ("RR↓←↓→⏎", card(3, Category.TWOS)),
        ("↓hH", dice(1, 0)),
        ("RR→h", card(3, Category.ACES)),
    ],
)
def test_the_keys(keys, expected):
    assert outcome(keys) == expected


@pytest.mark.parametrize(
    ("keys", "keep", "expected"),
    [
        *((key, 0b00110, dice(1, 0b00110, die=4, advised=1)) for key in "↓hH"),
        ("h.", 0, dice(1, 0, die=4, advised=1)),
        ("h1", 0b00110, dice(1, 0b00111, die=4)),
        ("h⏎", 0b00110, dice(2, 0b00110)),
        ("h", ALL, card(1, Category.FIVES, advised=1)),
        ("h↓", ALL, card(1, Category.SIXES)),
        ("12345R→", 0b00110, dice(1, 0b00110, die=4, advised=1)),
        ("RR→", ALL, card(3, Category.FIVES, advised=1)),
        ("RRh←", ALL, card(3, Category.FIVES)),
        ("RRh", 0, card(3, Category.FIVES, advised=1)),  # advice that cannot be followed
    ],
)
def test_a_hint_does_all_but_the_last_fire(keys, keep, expected):
    assert outcome(keys, advice=(keep, Category.FIVES)) == expected


def test_an_automatic_entry_is_cheered_until_the_timer_or_fire():
    turn = Turn()

    @simulate(turn)
    async def _(ctx):
        ctx.set(turn.offer.automatic, 1)
        await pulse(ctx, turn.start)
        await wait_for(ctx, turn.pen.enter, within=3)
        assert ctx.get(turn.pen.category) == Category.YAHTZEE
        assert not await press(ctx, turn, "R↓", apart=1)
        assert ctx.get(turn.cheering)
        assert await press(ctx, turn, "⏎", apart=1)

        await pulse(ctx, turn.start)
        await wait_for(ctx, turn.cheering, within=4)
        ctx.set(turn.cheered, 1)
        assert ctx.get(turn.done)
