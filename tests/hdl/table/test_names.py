import pytest
from amaranth import Signal

from tests.hdl.simulation import drive, pulse, simulate, wait_for
from tests.hdl.table.presses import press
from yahtzee_hdl.table.names import Names


async def read(ctx, names, player):
    await wait_for(ctx, names.ready, within=96)
    letters = []
    for place in range(8):
        drive(ctx, names.port, player=player, place=place)
        await ctx.tick()
        letters.append(ctx.get(names.port.character))
    return bytes(letters).decode().rstrip(" ")


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("↑→↓→↓↓", "A98"),
        ("↑" * 26 + "→" + "↑" * 27 + "→" + "↑" * 37, "Z0"),
        ("a←↑→b←↓", "A9"),
        ("123456789⌫!", "1234567!"),
        ("→" * 9 + "↑", "       A"),
        ("Boob←⌫⏎", "Bob"),
        ("Caroline←←⌫⌫⌫⏎", "Carne"),
        ("Caroline←←⌫⌫⌫⏎⏎", "Carne"),
        ("Bxyb←⌫⌫oo⏎", "Boob"),
        ("Al⇤Bo", "Bo"),
        ("Al⏎Bo", "Bo"),
        ("Alice⏎⌫", ""),
        ("Alice⏎→X", "AXice"),
        ("Alice⏎⏎", "Alice"),
    ],
)
def test_editing(keys, name):
    names = Names()

    @simulate(names)
    async def _(ctx):
        assert await press(ctx, names, keys) == keys.count("⏎")
        assert await read(ctx, names, 0) == name


def test_space_accepts_a_name_except_in_the_middle_of_typing():
    names = Names()

    @simulate(names)
    async def _(ctx):
        assert [await press(ctx, names, key) for key in " a b← "] == [1, 0, 0, 0, 0, 1]
        assert await read(ctx, names, 0) == "a b"


def test_each_player_has_a_name_until_a_reset():
    names, reset = Names(), Signal()

    @simulate(names, reset=reset)
    async def _(ctx):
        for player, name in [(0, "Ann"), (2, "Caroline"), (1, "Bernard"), (1, "Bo")]:
            ctx.set(names.player, player)
            await ctx.tick()
            await press(ctx, names, name + "⏎")
        assert [await read(ctx, names, n) for n in range(3)] == ["Ann", "Bo", "Caroline"]
        await pulse(ctx, reset)
        assert [await read(ctx, names, n) for n in range(3)] == ["", "", ""]
