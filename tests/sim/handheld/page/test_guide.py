import pytest

from yahtzee_hdl import HouseRules, Rules
from yahtzee_hdl.rules import FIGURES
from yahtzee_sim.handheld.page.guide import render_guide


@pytest.mark.parametrize("name", [name.replace("-", "_") for name in FIGURES])
def test_each_figure_is_the_houses(name):
    usual = HouseRules.of("handheld")
    value, words = (2, "2 rolls") if name == "rolls" else (17, "17")
    before, after = render_guide(usual), render_guide(HouseRules(base="handheld", **{name: value}))
    as_usual = words.replace(str(value), str(getattr(usual, name)))
    assert after != before and after.replace(words, as_usual) == before


def test_it_tells_of_its_own_rule_set():
    handheld, official, classic = (render_guide(HouseRules.of(rules)) for rules in Rules)
    assert "the turn ends" in handheld and "SM or LG, as a <b>Joker" in handheld
    assert "the turn ends" not in official and "lower row, as a <b>Joker" in official
    assert "no Joker" in classic and "100" not in classic
