import pytest

from yahtzee_hdl import Rules, rules
from yahtzee_sim.handheld.page.guide import render_guide

FIGURES = [
    "ROLLS",
    "FULL_HOUSE_POINTS",
    "SMALL_STRAIGHT_POINTS",
    "LARGE_STRAIGHT_POINTS",
    "YAHTZEE_POINTS",
    "UPPER_TARGET",
    "UPPER_BONUS",
    "YAHTZEE_BONUS",
]


@pytest.mark.parametrize("name", FIGURES)
def test_each_figure_is_the_gatewares(monkeypatch, name):
    before = render_guide(Rules.HANDHELD)
    figure = str(getattr(rules, name))
    monkeypatch.setattr(rules, name, 777)
    after = render_guide(Rules.HANDHELD)
    assert after != before and after.replace("777", figure) == before


def test_it_tells_of_its_own_rule_set():
    handheld, official, classic = map(render_guide, Rules)
    assert "the turn ends" in handheld and "SM or LG, as a <b>Joker" in handheld
    assert "the turn ends" not in official and "lower row, as a <b>Joker" in official
    assert "no Joker" in classic and str(rules.YAHTZEE_BONUS) not in classic
