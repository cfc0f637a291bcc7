import random

import pytest
from amaranth import Signal

from tests.hdl.simulation import bits, decimal, drive, pulse, simulate, wait_for
from yahtzee_hdl import Card, Category, HouseRules
from yahtzee_parts.model import scoring
from yahtzee_parts.model.scoring import CATEGORIES, UPPER


async def enter(ctx, card, category, points, hundred=False):
    """Make an entry and let it count. Returns whether it earned the upper bonus."""
    drive(ctx, card, category=category, points=points, hundred=hundred, offered=1)
    await pulse(ctx, card.enter)
    drive(ctx, card, points=63, hundred=1, offered=0)  # no longer of any account
    bonus_due = ctx.get(card.bonus_due)
    await wait_for(ctx, ~card.counting, within=66)
    return bonus_due


def test_games_agree_with_the_model():
    card, reset, chance = Card(), Signal(), random.Random(1)

    @simulate(card, reset=reset)
    async def _(ctx):
        earned = set()
        for _ in range(12):
            model = scoring.ScoreCard("official")
            while not model.complete:
                assert not ctx.get(card.full)
                dice = [chance.randint(1, 6)] * 4 + [chance.randint(1, 6)]
                dice[4] = chance.choice(dice)
                name = max(sorted(model.allowed(dice)), key=lambda n: model.points(dice, n))
                points = model.points(dice, name)
                bonuses = model.enter(dice, name)
                earned.add(bonuses)

                due = await enter(ctx, card, CATEGORIES.index(name), points, bonuses >= 100)
                assert due == (bonuses % 100 == 35)
                assert ctx.get(card.total) == decimal(model.total)
                assert ctx.get(card.sub_total) == model.upper_sum
                assert ctx.get(card.unfilled) == bits(model.unfilled, CATEGORIES)
                assert ctx.get(card.has_fifty) == model.has_fifty
            assert ctx.get(card.full)
            await pulse(ctx, reset)
        assert earned >= {0, 100, 135}


@pytest.mark.parametrize(("aces", "total"), [(2, 62), (3, 98), (4, 99)])
def test_the_35_comes_at_63_and_only_once(aces, total):
    card = Card()

    @simulate(card)
    async def _(ctx):
        for category, points in [(Category.SIXES, 30), (Category.FIVES, 20), (Category.TWOS, 10)]:
            assert not await enter(ctx, card, category, points)
        assert await enter(ctx, card, Category.ACES, aces) == (aces >= 3)
        assert not await enter(ctx, card, Category.THREES, 0)
        assert ctx.get(card.total) == decimal(total)


def test_the_sub_total_previews_only_an_upper_entry_on_offer():
    card = Card()

    @simulate(card)
    async def _(ctx):
        await enter(ctx, card, Category.SIXES, 24)
        for category in Category:
            for offered in (0, 1):
                drive(ctx, card, category=category, points=5, offered=offered)
                await ctx.tick()
                assert ctx.get(card.sub_total) == (
                    29 if offered and category.label in UPPER else 24
                )
        assert ctx.get(card.total) == decimal(24)


def test_a_zero_under_yahtzee_is_no_fifty():
    card = Card()

    @simulate(card)
    async def _(ctx):
        await enter(ctx, card, Category.YAHTZEE, 0)
        await enter(ctx, card, Category.LARGE_STRAIGHT, 40)
        assert not ctx.get(card.has_fifty)


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(upper_target=105)], ids=str)
def test_a_users_scorer_may_give_any_points(rules):
    """With the high target, one entry takes the upper sum from under it to past 127."""
    card = Card(rules=rules)

    @simulate(card)
    async def _(ctx):
        for category, points in [(Category.SIXES, 60), (Category.FIVES, 40), (Category.FOURS, 50)]:
            drive(ctx, card, category=category, points=points, offered=1)
            await pulse(ctx, card.enter)
            await ctx.tick().repeat(100)
        drive(ctx, card, category=Category.YAHTZEE, points=1)
        await pulse(ctx, card.enter)
        await ctx.tick()
        assert ctx.get(card.has_fifty)
        assert ctx.get(card.total) == decimal(150 + 35 + 1)
