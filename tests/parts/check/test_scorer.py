"""The checker of a scorer, on planted faults."""

import pytest
from amaranth import Module
from amaranth.lib import wiring

from tests.needs import slow
from tests.own_parts import SCORER, edited, verdict_on
from yahtzee_hdl import Category, HouseRules, Scorer


def test_a_plain_scorer_is_right_by_its_own_rules_alone():
    assert verdict_on("scorer", SCORER, "classic").right
    verdict = verdict_on("scorer", SCORER, HouseRules(base="classic", full_house=60))
    assert verdict[:2] == (False, "1 1 1 2 2 in full-house: expected 60, got 25")


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        (" | &has[6:3]", "", "1 3 4 5 6 in small-straight: expected 30, got 0"),
        slow("[5:0] sum", "[3:0] sum", "1 1 5 5 5 in three-of-a-kind: expected 17, got 1"),
        slow(" | alike[5] ? 25", " ? 25", "1 1 1 1 1 in full-house: expected 25, got 0"),
        slow(
            "11: points = sum;",
            "11: points = dice == 15'o14263 ? 0 : sum;",
            "3 6 2 4 1 in chance: expected 16, got 0",
        ),
        (
            "= unfilled[category]",
            "= unfilled[category] | category == 4",
            " in fives, on a card that has filled fives: expected allowed 0, got 1",
        ),
        slow(
            "bonus = 0",
            "bonus = has_fifty & alike[5]",
            ", on a card that has filled yahtzee (with its points): expected bonus 0, got 1",
        ),
    ],
)
def test_a_wrong_one_gets_a_case_to_work_by_hand(old, new, verdict):
    found = verdict_on("scorer", edited(SCORER, old, new), "classic")
    assert not found.right and found.text.endswith(verdict)


def test_it_says_where_five_alike_must_go():
    assert verdict_on("scorer", SCORER, "handheld").text == (
        "1 1 1 1 1 in aces: expected allowed 0, got 1. "
        "By the handheld rules, these dice may go only in yahtzee"
    )


class Rare(Scorer):
    def elaborate(self, platform):
        m = super().elaborate(platform)
        with m.If((self.dice.as_value() == 0o54263) & (self.unfilled == 0x0FFA)):
            with m.If((self.category == Category.SMALL_STRAIGHT) & self.has_fifty):
                m.d.comb += self.points.eq(0)
        return m


def test_one_wrong_input_in_a_billion_is_found():
    assert verdict_on("scorer", Rare()).text == (
        "3 6 2 4 5 in small-straight, on a card that has filled aces, threes, "
        "yahtzee (with its points): expected 30, got 0"
    )


@pytest.mark.slow
@pytest.mark.parametrize("output", ["allowed", "joker", "bonus"])
def test_each_output_is_proven(output):
    class Stuck(Scorer):
        def elaborate(self, platform):
            m = Module()
            m.submodules.right = right = Scorer()
            wiring.connect(m, wiring.flipped(self), right)
            with m.If(self.dice[0] == 6), m.If(~self.unfilled[5]):
                m.d.comb += getattr(self, output).eq(0)
            return m

    assert f"expected {output} 1, got 0" in verdict_on("scorer", Stuck()).text
