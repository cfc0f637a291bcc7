"""Each figure that a house may change: the game follows it, or it is refused with the reason."""

import gc

import pytest

from tests.hdl.simulation import pulse, simulate, wait_for
from tests.needs import slow
from yahtzee_hdl import Category, Coach, Control, HouseRules, Scorer, Table
from yahtzee_hdl.handheld.game import HandheldGame
from yahtzee_hdl.rules import FIGURES, MOST_SCORE


def turns(house):
    """Hands, where they go, and the points that each entry must bring."""
    bonus_with_sixes = house.upper_target <= 24
    bonus_with_fives = not bonus_with_sixes and house.upper_target <= 44
    bonus_with_fours = 44 < house.upper_target <= 64
    return [
        ([2, 2, 3, 3, 3], Category.FULL_HOUSE, house.full_house),
        ([1, 2, 3, 4, 4], Category.SMALL_STRAIGHT, house.small_straight),
        ([2, 3, 4, 5, 6], Category.LARGE_STRAIGHT, house.large_straight),
        ([1, 1, 1, 1, 1], Category.YAHTZEE, house.yahtzee),
        ([6, 6, 6, 6, 1], Category.SIXES, 24 + house.upper_bonus * bonus_with_sixes),
        ([5, 5, 5, 5, 1], Category.FIVES, 20 + house.upper_bonus * bonus_with_fives),
        ([4, 4, 4, 4, 4], Category.FOURS, 120 + house.upper_bonus * bonus_with_fours),
    ]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        slow("rolls", 1),
        ("rolls", 2),
        ("full_house", 63),
        slow("small_straight", 15),
        slow("large_straight", 1),
        slow("yahtzee", 20),
        slow("upper_target", 44),
        slow("upper_target", 105),
        slow("upper_bonus", 63),
    ],
)
def test_the_game_follows(name, value):
    house = HouseRules(base="official", **{name: value})
    game = HandheldGame(house, Scorer(rules=house), Control(rules=house))
    status, pressed = game.status, game.buttons.pressed

    @simulate(game)
    async def _(ctx):
        async def press(button, hand=None):
            await pulse(ctx, pressed[button])
            for _ in range(20 if hand else 0):
                ctx.set(
                    game.source.face, hand[ctx.get(game.datapath.roller.position).bit_length() - 1]
                )
                await ctx.tick()
            await wait_for(ctx, ~status.busy & game.buttons.ready, within=150)

        for port in (game.ticks.step, game.timeouts.expired.tumble, game.source.valid):
            ctx.set(port, 1)
        await ctx.tick()
        total = 0
        for hand, category, points in turns(house):
            for _ in range(4):
                await press("roll", hand)
            assert ctx.get(status.rolls) == house.rolls
            for _ in range(13):
                if ctx.get(status.arrow).value != category.value:
                    await press("right")
            await press("select")
            total += points
            assert f"{ctx.get(status.score):x}" == str(total)


def test_the_highest_scores():
    assert HouseRules().highest_score == 1575
    assert HouseRules(base="classic").highest_score == 375
    most = HouseRules(**{name.replace("-", "_"): most for name, most in FIGURES.items()})
    assert most.highest_score == MOST_SCORE == 1710


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("yahtzee", 100, "from 1 to 63, not 100"),
        ("full_house", 64, "from 1 to 63"),
        ("small_straight", 0, "from 1 to 63"),
        ("large_straight", 40.5, "from 1 to 63"),
        ("upper_bonus", 64, "from 1 to 63"),
        ("upper_target", 106, "from 1 to 105"),
        ("rolls", 4, "from 1 to 3, not 4"),
        ("rolls", True, "from 1 to 3, not True"),
        ("base", "forced", "one of handheld, official, classic, not 'forced'"),
    ],
)
def test_what_cannot_work_says_why(name, value, reason):
    with pytest.raises(ValueError, match=f"^{name.replace('_', '-')} must be .*{reason}"):
        HouseRules(**{name: value})


def test_the_name_has_only_what_is_changed():
    assert str(HouseRules.of(HouseRules(full_house=25))) == "handheld"
    assert str(HouseRules(base="official", yahtzee=60, rolls=2)) == "official,rolls=2,yahtzee=60"
    assert HouseRules.of("classic") == HouseRules(base="classic")


@pytest.mark.filterwarnings("ignore::amaranth.hdl.UnusedElaboratable")
def test_the_base_is_the_games_own():
    house = HouseRules(full_house=30)
    rules = [Scorer(rules=house).rules, Coach(rules=house).rules]
    table = Table(rules=house, coach=True)
    assert rules == [HouseRules(base="handheld", full_house=30)] * 2
    classic = HouseRules(base="classic", full_house=30)
    assert table.rules == table.game.scorer.rules == table.coach.rules == classic
    del table
    gc.collect()
