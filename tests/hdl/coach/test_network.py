import random

import numpy as np

from tests.hdl.coach.cases import EXTREME_CARDS, card, card_inputs, some_card
from tests.hdl.simulation import simulate, wait_for
from tools.coach import model
from yahtzee_hdl import HouseRules
from yahtzee_hdl.coach.network import Network
from yahtzee_hdl.coach.weights import LEVELS, Unit, Weights

NO_CORRECTIONS = [LEVELS.index(0)] * 2048
#: A card is worth 1, and its need as well while the bonus is at stake.
NEEDY = Weights(
    [Unit(+1, 0, {})] * 5 + [Unit(+1, 8, {})],
    [Unit(+1, 0, {f"need-{1 << n}": 8 << n for n in range(7)})],
    NO_CORRECTIONS,
)


def weigh(weights, cards, estimate=1, **house):
    """Each card's worth, in points."""
    network, results = Network(weights, HouseRules(**house)), []

    @simulate(network)
    async def bench(ctx):
        ctx.set(network.estimate, estimate)
        for inputs in cards:
            await ctx.tick()
            ctx.set(network.card, inputs)
            ctx.set(network.run, 1)
            clocks = await wait_for(ctx, network.done, within=300)
            assert clocks - 2 in (weights.points_terms, len(weights.terms()))
            results.append(ctx.get(network.worth) / 32)
            await ctx.tick()
            ctx.set(network.run, 0)

    return results


def with_sums(*sums, unfilled=("aces", "fours")):
    return [card_inputs(card(*unfilled)) | {"upper": upper} for upper in sums]


def test_a_unit_counts_only_if_it_has_its_sign():
    gives = Unit(+1, -16, {"chance": 40})
    takes = Unit(-1, 8, {"fifty": -20})
    weights = Weights([gives, takes, Unit(+1, 80, {})], [], NO_CORRECTIONS)
    cards = [card("aces"), card("chance"), card("aces", has_fifty=1), card("chance", has_fifty=1)]
    assert weigh(weights, map(card_inputs, cards)) == [10, 13, 8.5, 11.5]


def test_the_bonus_is_estimated_only_while_it_is_at_stake():
    assert weigh(NEEDY, with_sums(0, 31, 37, 38, 62, 63, 64, 105)) == [1, 1, 1, 26, 2, 36, 36, 36]


def test_a_house_has_its_own_target_and_bonus():
    cards = with_sums(58, 59, 63, 83, 84, 105)
    assert weigh(NEEDY, cards, upper_target=84, upper_bonus=10) == [1, 26, 22, 2, 11, 11]


def test_without_an_estimate_only_an_earned_bonus_counts():
    assert weigh(NEEDY, with_sums(0, 62, 63), estimate=0) == [0, 0, 35]


def test_the_fitted_network_is_the_model_s():
    weights, source = Weights.fitted("handheld"), random.Random(1)
    cards = [EXTREME_CARDS[0], *(some_card(source) for _ in range(6))]
    worths = [worth * 32 for worth in weigh(weights, map(card_inputs, cards))]
    assert worths == list(model.network(weights, np.array(cards), 35))
