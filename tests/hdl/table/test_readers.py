import pytest
from amaranth import Array, Module, Signal

from tests.hdl.simulation import decimal, drive, pulse, simulate, wait_for
from yahtzee_hdl.table.readers import NameReader, ScoreReader


@pytest.mark.parametrize(
    ("name", "align_right", "text"),
    [
        ("Ada", 0, "Ada     "),
        ("Ada", 1, "    Ada "),
        ("A B", 1, "    A B "),
        ("Lovelace", 1, "Lovelace"),
        ("", 1, "        "),
    ],
)
def test_a_name_is_aligned_to_either_side(name, align_right, text):
    m, letters = Module(), []
    m.submodules.reader = reader = NameReader()
    m.d.sync += reader.names.character.eq(Array(f"{name:8}".encode())[reader.names.place])

    @simulate(m)
    async def _(ctx):
        drive(ctx, reader, align_right=align_right, measuring=1)
        for place in reversed(range(8)):
            ctx.set(reader.place, place)
            await ctx.tick()
        ctx.set(reader.measuring, 0)
        await ctx.tick()
        assert ctx.get(reader.named) == bool(name)
        for place in reversed(range(8)):
            ctx.set(reader.place, place)
            await ctx.tick()
            letters.append(ctx.get(reader.letter))

    assert bytes(letters).decode() == text


def test_a_score_becomes_decimal():
    reader, reset = ScoreReader(), Signal()

    @simulate(reader, reset=reset)
    async def _(ctx):
        for points in (14175, 0, 9, 10, 999, 8192):
            ctx.set(reader.scores.entry, {"points": points})
            await pulse(ctx, reset)
            await wait_for(ctx, reader.done, within=16)
            assert ctx.get(reader.decimal) == decimal(points)
