import random

import pytest

from tests.hdl.coach.cases import EXTREME_CARDS, card_inputs, some_dice, unfilled_on
from tests.hdl.simulation import drive, simulate
from tools.coach.cards import OUTCOMES
from tools.coach.model import OUTCOME_ROWS
from yahtzee_hdl import HouseRules, Scorer
from yahtzee_hdl.coach.entries import EntryScorer
from yahtzee_parts.model import scoring


def expected(rules, card, dice, category):
    """`automatic`, and if the entry is allowed its points and row."""
    unfilled, name = unfilled_on(card), scoring.CATEGORIES[category]
    automatic = scoring.is_automatic(rules, dice, unfilled)
    if name not in scoring.allowed(rules, dice, unfilled):
        return automatic, None
    points = scoring.points(rules, dice, name, unfilled)
    count = dice.count(category + 1) if name in scoring.UPPER else name == "yahtzee" and points > 0
    points += 100 * scoring.bonus(rules, dice, unfilled, card_inputs(card)["has_fifty"])
    return automatic, (points, OUTCOME_ROWS[OUTCOMES.index((category, count))])


@pytest.mark.parametrize("rules", scoring.RULE_SETS)
def test_an_entry_on_every_clock(rules):
    entry, source = EntryScorer(Scorer(rules=rules), HouseRules.of(rules)), random.Random(1)
    cards = [EXTREME_CARDS[0], *EXTREME_CARDS[-6:]]
    cases = [(card, some_dice(source), n) for card in cards for n in list(range(13)) * 5]

    @simulate(entry)
    async def bench(ctx):
        seen = []
        for card, dice, category in cases + cases[: EntryScorer.LATENCY]:
            drive(ctx, entry, card=card_inputs(card), dice=dice, category=category)
            result = (ctx.get(entry.points), ctx.get(entry.row))
            seen.append((ctx.get(entry.automatic), result if ctx.get(entry.allowed) else None))
            await ctx.tick()
        assert seen[EntryScorer.LATENCY :] == [expected(rules, *case) for case in cases]
