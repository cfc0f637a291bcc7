import pytest
from amaranth import Array, Module

from tests.hdl.simulation import decimal, drive, simulate
from yahtzee_hdl.table.readers import STUDY, NameReader, ScoreReader


async def study(ctx, reader):
    for clocks in range(STUDY + 1):
        ctx.set(reader.clocks, clocks)
        await ctx.tick()


@pytest.mark.parametrize(
    ("name", "to_the_right", "text"),
    [
        ("Ada", 0, "Ada     "),
        ("Ada", 1, "    Ada "),
        ("A B", 1, "    A B "),
        ("Lovelace", 1, "Lovelace"),
        ("", 1, "        "),
    ],
)
def test_a_name_is_set_to_either_side(name, to_the_right, text):
    m, letters = Module(), []
    m.submodules.reader = reader = NameReader()
    m.d.sync += reader.names.character.eq(Array(f"{name:8}".encode())[reader.names.place])

    @simulate(m)
    async def _(ctx):
        drive(ctx, reader, to_the_right=to_the_right)
        await study(ctx, reader)
        assert ctx.get(reader.named) == bool(name)
        for place in reversed(range(8)):
            ctx.set(reader.place, place)
            await ctx.tick()
            letters.append(ctx.get(reader.letter))

    assert bytes(letters).decode() == text


def test_a_score_becomes_decimal():
    reader = ScoreReader()

    @simulate(reader)
    async def _(ctx):
        for points in (14175, 0, 9, 10, 999, 8192):
            ctx.set(reader.scores.entry, {"points": points})
            await study(ctx, reader)
            assert ctx.get(reader.decimal) == decimal(points)
