"""Which scorers of a user's own get costs."""

import pytest
from amaranth import Module
from amaranth.lib import wiring

from tests.needs import needs
from tests.sim.handheld.saves.samples import NEW
from yahtzee_hdl import Category, HouseRules, Scorer
from yahtzee_parts.edition import Edition
from yahtzee_sim import SimulatedHandheld, YahtzeeError
from yahtzee_sim.handheld.review.reviewer import Reviewer
from yahtzee_sim.handheld.review.tabulable import OBSTACLES, obstacle_in
from yahtzee_sim.handheld.saves import Save

RULES = HouseRules.of("handheld")


class Changed(wiring.Component):
    """Our scorer, but ``output`` is ``value`` in CHANCE wherever ``condition(scorer)`` holds."""

    def __init__(self, condition, output="points", value=7):
        self.usual, self.change = Scorer(), (condition, output, value)
        super().__init__(self.usual.signature)

    def elaborate(self, platform):
        m = Module()
        m.submodules.usual = self.usual
        wiring.connect(m, wiring.flipped(self), self.usual)
        condition, output, value = self.change
        with m.If((self.category == Category.CHANCE) & condition(self)):
            m.d.comb += getattr(self, output).eq(value)
        return m


def is_hand(scorer, *faces):
    return scorer.dice == scorer.dice.shape().const(faces)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "obstacle"),
    [
        ((lambda it: 1,), None),
        ((lambda it: is_hand(it, 2, 2, 2, 2, 2) & it.unfilled[3],), None),
        ((lambda it: ~it.allowed,), None),
        ((lambda it: is_hand(it, 6, 1, 5, 2, 2),), "order"),
        ((lambda it: it.unfilled == 1 << 11,), "card"),
        ((lambda it: it.has_fifty, "bonus", 1), "card"),
        ((lambda it: 1, "allowed", 0), "card"),
    ],
)
def test_the_obstacle_is_named(change, obstacle):
    assert obstacle_in(Edition().with_parts(scorer=Changed(*change)).scorer) == OBSTACLES.get(
        obstacle
    )


@pytest.mark.slow
@needs("compiled")
def test_a_users_scorer_gives_the_costs_of_the_house_that_it_equals():
    house = HouseRules(small_straight=15, large_straight=20)

    def review(**options):
        handheld = SimulatedHandheld(judge=True, **options)
        for category in ("large-straight", "aces", "small-straight"):
            handheld.roll(1, 2, 3, 4, 5)
            handheld.score(category)
        return handheld.review()

    assert review(scorer=Scorer(rules=house)) == review(rules=house) != review()


@pytest.mark.slow
@needs("compiled")
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ((lambda it: it.dice[0] == 1,), "order of the dice"),
        ((lambda it: is_hand(it, 2, 2, 2, 2, 2), "allowed", 0), "five alike in no category"),
    ],
)
def test_a_scorer_that_cannot_be_tabulated_gets_no_costs(change, reason):
    reviewer = Reviewer(RULES, Edition().with_parts(scorer=Changed(*change)).scorer)
    with pytest.raises(YahtzeeError, match=f"no costs with this scorer: .*{reason}"):
        reviewer.report(Save.from_json(NEW))
