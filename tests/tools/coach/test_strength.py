"""The figures in docs/coach.md are those of the weights in the package."""

import re
from pathlib import Path

import pytest

from tools.coach import model, strength
from yahtzee_hdl.coach.weights import Weights
from yahtzee_sim.check.scoring import RULE_SETS

PAGE = Path(__file__).parents[3] / "docs/coach.md"


def documented(rules):
    return re.search(rf"^\| `{rules}` \|.*", PAGE.read_text("utf-8"), re.MULTILINE)[0]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_card_overflows_and_the_weights_are_those_evaluated(rules):
    seen = model.forecast(Weights.fitted(rules))
    assert strength.fingerprint(seen) in documented(rules), "python -m tools.coach evaluate"
