import numpy as np
import pytest

from tests.hdl.coach.cases import card, card_inputs
from tests.hdl.simulation import drive, simulate
from tools.coach import model
from tools.coach.cards import following
from yahtzee_hdl import HouseRules
from yahtzee_hdl.coach.forecast import Forecast
from yahtzee_hdl.coach.weights import INPUTS, Unit, Weights
from yahtzee_parts.model.scoring import CATEGORIES

# Small, so that it is quick, but every input shows in the worth.
TERMS = [(name, n * n // 2 + 1) for n, name in enumerate(INPUTS)]
UNITS = [Unit(+1, 100, dict(TERMS[:14]))], [Unit(+1, 0, dict(TERMS[14:]))]
WEIGHTS = Weights(*UNITS, [n % 13 for n in range(2048)])


@pytest.mark.parametrize(
    ("start", "novice"),
    [
        (card(*CATEGORIES, upper=45), 0),
        (card(*CATEGORIES, upper=45), 1),
        (card("aces", upper=60), 0),
    ],
)
def test_each_card_that_can_follow_comes_once(start, novice):
    forecast = Forecast(WEIGHTS, HouseRules())
    after = following(np.array([start]))[:, 0]
    worths = model.seen_worth(None if novice else WEIGHTS, after, 35)

    @simulate(forecast)
    async def bench(ctx):
        drive(ctx, forecast, card=card_inputs(start), novice=novice)
        outcomes = []
        for _ in range(44 * 30):
            if ctx.get(forecast.outcomes.valid):
                outcome = ctx.get(forecast.outcomes.payload)
                outcomes.append((outcome.row, outcome.worth))
            assert ctx.get(forecast.done) == (len(outcomes) == 44)
            await ctx.tick()
        assert outcomes == list(zip(model.OUTCOME_ROWS, worths, strict=True))
