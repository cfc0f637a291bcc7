import random

import numpy as np

from tests.hdl.coach.cases import EXTREME_CARDS, card, card_inputs, some_card
from tests.hdl.simulation import simulate, wait_for
from tools.coach import model
from yahtzee_hdl.coach.network import Network
from yahtzee_hdl.coach.weights import Unit, Weights


def weigh(weights, cards):
    """For each card, `worth` in points and `bonus`."""
    network, results = Network(weights, 63), []

    @simulate(network)
    async def bench(ctx):
        for inputs in cards:
            await ctx.tick()
            ctx.set(network.card, inputs)
            ctx.set(network.run, 1)
            assert await wait_for(ctx, network.done, within=300) == len(weights.terms()) + 2
            results.append((ctx.get(network.worth) / 32, ctx.get(network.bonus)))
            await ctx.tick()
            ctx.set(network.run, 0)

    return results


def test_a_unit_counts_only_if_it_has_its_sign():
    gives = Unit(+1, -16, {"chance": 40})
    takes = Unit(-1, 8, {"fifty": -20})
    weights = Weights([gives, takes], [10] * 2048)
    cards = [card("aces"), card("chance"), card("aces", has_fifty=1), card("chance", has_fifty=1)]
    assert [worth for worth, _ in weigh(weights, map(card_inputs, cards))] == [10, 13, 8.5, 11.5]


def test_every_upper_sum_from_63_is_alike():
    weights = Weights([Unit(+1, 0, {f"upper-{1 << n}": 8 << n for n in range(6)})], [0] * 2048)
    cards = [card_inputs(card("aces")) | {"upper": upper} for upper in (62, 63, 64, 95, 105)]
    assert weigh(weights, cards) == [(62, 0)] + [(63, 1)] * 4


def test_the_fitted_network_is_the_model_s():
    weights, source = Weights.fitted("handheld"), random.Random(1)
    cards = [EXTREME_CARDS[0], *(some_card(source) for _ in range(4))]
    worths = [worth * 32 for worth, _ in weigh(weights, map(card_inputs, cards))]
    assert worths == list(model.network(weights, np.array(cards)))
