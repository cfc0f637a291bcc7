import pytest

from tests.hdl.simulation import drive, pulse, simulate, wait_for
from yahtzee_hdl.io.keyboard import Key
from yahtzee_hdl.table.computer import Computer
from yahtzee_hdl.table.ports import Scene, Seat

PERSON, NOVICE, EXPERT = Seat
TABLE = {"players": 2, "seats": [PERSON, EXPERT, NOVICE]}
ITS_TURN = TABLE | {"in_turn": 1, "player": 1, "marking": 1}


def seated():
    """A beat is a clock, so ten clocks are a second."""
    return Computer(beat_hz=10)


async def begin(ctx, computer, status):
    drive(ctx, computer, beat=1, waiting=1, status=status)
    await ctx.tick()


def test_it_asks_for_a_hint_and_fires_with_a_pause_before_each():
    computer = seated()

    @simulate(computer)
    async def _(ctx):
        await begin(ctx, computer, ITS_TURN)
        for key in (ord("H"), Key.ENTER):
            assert await wait_for(ctx, computer.keys.valid, within=11) >= 9
            await ctx.tick().repeat(3)
            assert ctx.get(computer.keys.valid) and ctx.get(computer.keys.payload) == key
            await pulse(ctx, computer.keys.ready)
            ctx.set(computer.status.advised, 1)


def test_one_key_hurries_one_turn_and_the_next_waits_for_its_person():
    computer = seated()

    @simulate(computer)
    async def _(ctx):
        await begin(ctx, computer, ITS_TURN)
        drive(ctx, computer.typed, valid=1, payload=ord("1"))
        assert ctx.get(computer.typed.ready) and not ctx.get(computer.keys.valid)
        ctx.set(computer.keys.ready, 1)
        for _ in range(3):
            await ctx.tick()
            assert ctx.get(computer.keys.valid) and ctx.get(computer.keys.payload) == ord("H")
            assert not ctx.get(computer.typed.ready)

        await begin(ctx, computer, ITS_TURN | {"player": 0})
        assert ctx.get(computer.typed.ready) and ctx.get(computer.keys.payload) == ord("1")
        ctx.set(computer.typed.valid, 0)
        await begin(ctx, computer, ITS_TURN)
        assert ctx.get(computer.pausing)


@pytest.mark.parametrize(
    ("seats", "scene", "goes_on"),
    [
        ([NOVICE, EXPERT, PERSON], Scene.STANDINGS, True),  # the third seat is empty
        ([NOVICE, PERSON, EXPERT], Scene.STANDINGS, False),
        ([NOVICE, EXPERT, EXPERT], Scene.WIN, False),
        ([NOVICE, EXPERT, EXPERT], Scene.NAMES, False),
    ],
)
def test_it_starts_the_next_round_only_where_no_person_plays(seats, scene, goes_on):
    computer = seated()

    @simulate(computer)
    async def _(ctx):
        await begin(ctx, computer, {"players": 2, "seats": seats, "scene": scene})
        await ctx.tick().repeat(49)
        assert not ctx.get(computer.keys.valid)
        await ctx.tick().repeat(3)
        assert ctx.get(computer.keys.valid & (computer.keys.payload == Key.ENTER)) == goes_on
