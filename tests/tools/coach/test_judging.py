import numpy as np
import pytest

from tests.needs import needs
from tools.coach.cards import Entries
from tools.coach.induction import solve
from tools.coach.judging import costs


@pytest.mark.slow
@needs("compiled")
def test_the_review_of_careless_games_is_near_the_exact_table():
    """The tool measures this under each rule set, and on more games."""
    entries = Entries("handheld")
    worth = solve(entries, np.float32)
    exact, judged = np.array([cost for seed in range(10) for cost in costs(entries, worth, seed)]).T
    assert exact.sum() / 10 > 30 and abs(judged - exact).mean() <= 0.3
