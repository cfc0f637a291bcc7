import numpy as np
import pytest

from tests.needs import needs
from tools.coach import model
from tools.coach.cards import Entries
from yahtzee_hdl.coach.weights import MOST_TERMS, Weights


@pytest.mark.slow
@needs("scipy")
def test_a_network_is_learnt_from_its_differences_and_fits_the_gateware():
    from tools.coach.fit import fit

    random, entries = np.random.default_rng(1), Entries("classic")
    worth = (model.forecast(entries, Weights.fitted("classic")) / 32).astype(np.float32)
    pairs = random.choice(entries.rounds[10], (2, 20_000))

    weights = fit(pairs, worth, random)

    assert len(weights.terms()) <= MOST_TERMS
    miss = model.forecast(entries, weights) / 32 - worth
    assert np.diff(worth[pairs], axis=0).std() > 10 and np.diff(miss[pairs], axis=0).std() < 1
