"""Each constant, edited in a copy of the source as a reader would: it works, or says why not."""

import re
import shutil
import sys
from importlib import import_module
from pathlib import Path

import pytest
from amaranth import Fragment

import yahtzee_hdl
from tests.hdl.simulation import pulse, simulate, wait_for
from tests.needs import slow
from yahtzee_hdl import Category, rules

USUAL = {name: value for name, value in vars(rules).items() if isinstance(value, int)}


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Edits a copy of the package, and returns a function that imports a module of that copy."""

    def edit(name, value):
        copy = shutil.copytree(Path(yahtzee_hdl.__file__).parent, tmp_path / "house")
        source = (copy / "rules.py").read_text("utf-8")
        source, edits = re.subn(rf"(?m)^{name} = \d+", f"{name} = {value}", source)
        assert edits == 1
        (copy / "rules.py").write_text(source, "utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        return lambda module: import_module(f"house.{module}")

    yield edit
    for name in [name for name in sys.modules if name.partition(".")[0] == "house"]:
        del sys.modules[name]


def turns(worth):
    """Hands, where they go, and the points that each entry must bring."""
    bonus_with_sixes = worth["UPPER_TARGET"] <= 24
    bonus_with_fives = not bonus_with_sixes and worth["UPPER_TARGET"] <= 44
    bonus_with_fours = 44 < worth["UPPER_TARGET"] <= 64
    return [
        ([2, 2, 3, 3, 3], Category.FULL_HOUSE, worth["FULL_HOUSE_POINTS"]),
        ([1, 2, 3, 4, 4], Category.SMALL_STRAIGHT, worth["SMALL_STRAIGHT_POINTS"]),
        ([2, 3, 4, 5, 6], Category.LARGE_STRAIGHT, worth["LARGE_STRAIGHT_POINTS"]),
        ([1, 1, 1, 1, 1], Category.YAHTZEE, worth["YAHTZEE_POINTS"]),
        ([6, 6, 6, 6, 1], Category.SIXES, 24 + worth["UPPER_BONUS"] * bonus_with_sixes),
        ([5, 5, 5, 5, 1], Category.FIVES, 20 + worth["UPPER_BONUS"] * bonus_with_fives),
        ([4, 4, 4, 4, 4], Category.FOURS, 120 + worth["UPPER_BONUS"] * bonus_with_fours),
    ]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        slow("ROLLS", 1),
        ("ROLLS", 2),
        ("FULL_HOUSE_POINTS", 63),
        slow("SMALL_STRAIGHT_POINTS", 15),
        slow("LARGE_STRAIGHT_POINTS", 1),
        slow("YAHTZEE_POINTS", 20),
        slow("UPPER_TARGET", 44),
        slow("UPPER_TARGET", 105),
        slow("UPPER_BONUS", 63),
    ],
)
def test_an_edit_works(edit, name, value):
    house, worth = edit(name, value), USUAL | {name: value}
    game = house("handheld.game").HandheldGame(rules="official")
    status, pressed = game.status, game.buttons.pressed

    @simulate(game)
    async def _(ctx):
        async def press(button, hand=None):
            await pulse(ctx, pressed[button])
            for _ in range(20 if hand else 0):
                ctx.set(game.source.face, hand[ctx.get(game.source.position).bit_length() - 1])
                await ctx.tick()
            await wait_for(ctx, ~status.busy, within=150)

        for port in (game.ticks.step, game.timeouts.expired.tumble, game.source.valid):
            ctx.set(port, 1)
        total = 0
        for hand, category, points in turns(worth):
            for _ in range(4):
                await press("roll", hand)
            assert ctx.get(status.rolls) == worth["ROLLS"]
            for _ in range(13):
                if ctx.get(status.arrow).value != category.value:
                    await press("right")
            await press("select")
            total += points
            assert f"{ctx.get(status.score):x}" == str(total)

    # The faces are built from the constants too.
    Fragment.get(house("handheld.face").Face(), None)
    assert house("handheld.oled_face").shapes().keys() == yahtzee_hdl.SEGMENTS.keys()
    gain = value - USUAL[name] if name.endswith(("POINTS", "BONUS")) else 0
    assert 1575 + gain == house("rules").MAX_SCORE


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("YAHTZEE_POINTS", 100, "1 to 63, not 100: points have 6 bits"),
        ("FULL_HOUSE_POINTS", 64, "1 to 63"),
        ("SMALL_STRAIGHT_POINTS", 0, "1 to 63"),
        ("LARGE_STRAIGHT_POINTS", 40.5, "1 to 63"),
        ("UPPER_BONUS", 64, "1 to 63"),
        ("UPPER_TARGET", 106, "1 to 105"),
        ("ROLLS", 4, "1 to 3, not 4: the LCD has three roll marks"),
        ("ROLLS", 0, "1 to 3"),
        ("DICE", 6, "5, not 6"),
        ("FACE", 4, "3, not 4"),
        ("POINTS_BITS", 7, "6, not 7"),
        ("YAHTZEE_BONUS", 50, "100, not 50"),
    ],
)
def test_an_edit_that_cannot_work_says_why(edit, name, value, reason):
    with pytest.raises(ValueError, match=f"^{name} must be {reason}"):
        edit(name, value)("rules")
