"""The scorer against the reference model, exhaustively, on the compiled engine."""

from itertools import combinations

import pytest
from amaranth import Cat, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.hdl.simulation import bits, drive, simulate
from tests.needs import needs
from yahtzee_hdl import Category, Rules, Scorer
from yahtzee_hdl.scorer import is_automatic
from yahtzee_parts.model import scoring
from yahtzee_parts.model.scoring import CATEGORIES, HANDS, RULE_SETS
from yahtzee_sim.compiled import CompiledDesign

CARDS = [cards for count in range(14) for cards in combinations(CATEGORIES, count)]


class Scorers(wiring.Component):
    """A scorer for each rule set. Each question takes 13 clocks, one for each category."""

    question: In(29)  # dice, unfilled, has_fifty
    category: Out(4)
    handheld: Out(11)
    official: Out(11)
    classic: Out(11)

    def elaborate(self, platform):
        m = Module()
        category = Signal(4)
        m.d.sync += category.eq(category + 1)
        with m.If(category == 12):
            m.d.sync += category.eq(0)
        m.d.comb += self.category.eq(category)
        for rules in RULE_SETS:
            m.submodules[rules] = s = Scorer(rules=rules)
            is_open = s.unfilled.bit_select(category, 1)
            automatic = is_automatic(s.rules, s.dice, s.unfilled)
            m.d.comb += [
                Cat(s.dice, s.unfilled, s.has_fifty).eq(self.question),
                s.category.eq(category),
                getattr(self, rules).eq(
                    Cat(s.allowed, is_open, s.joker, s.bonus, automatic, s.points * s.allowed)
                ),
            ]
        return m


@pytest.fixture(scope="module")
def scorers():
    return CompiledDesign(Scorers())


def compare(scorers, rules, questions):
    words = [
        sum(face << 3 * die for die, face in enumerate(dice))
        | bits(unfilled, CATEGORIES) << 15
        | has_fifty << 28
        for dice, unfilled, has_fifty in questions
    ]
    rows = scorers.run(
        13 * len(words),
        drive=[(13 * index, "question", word) for index, word in enumerate(words)],
        watch=["category", rules],
    )
    assert len(rows) == 13 * len(questions)

    answers = iter(rows)
    for dice, unfilled, has_fifty in questions:
        allowed = scoring.allowed(rules, dice, unfilled)
        verdict = (
            scoring.joker(rules, dice, unfilled) << 2
            | scoring.bonus(rules, dice, unfilled, has_fifty) << 3
            | scoring.is_automatic(rules, dice, unfilled) << 4
        )
        for name in CATEGORIES:
            expected = verdict | (name in unfilled) << 1
            if name in allowed:
                expected |= 1 | scoring.points(rules, dice, name, unfilled) << 5
            _, (_, answer) = next(answers)
            assert answer == expected, (dice, name, unfilled, has_fifty)


@pytest.mark.slow
@needs("compiled")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_hand_in_every_category(scorers, rules):
    compare(scorers, rules, [(dice, CATEGORIES, False) for dice in HANDS])


@pytest.mark.slow
@needs("compiled")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_five_of_a_kind_on_every_card(scorers, rules):
    compare(
        scorers,
        rules,
        [
            ((face,) * 5, unfilled, has_fifty)
            for face in range(1, 7)
            for unfilled in CARDS
            for has_fifty in ([False] if "yahtzee" in unfilled else [False, True])
        ],
    )


def test_it_needs_no_clock():
    scorer = Scorer()

    @simulate(scorer)
    async def _(ctx):
        drive(ctx, scorer, dice=[3, 1, 4, 2, 3], category=Category.SMALL_STRAIGHT, unfilled=0x1FFF)
        assert (ctx.get(scorer.allowed), ctx.get(scorer.points)) == (1, 30)


def test_the_names_are_those_of_scripts():
    assert tuple(category.label for category in Category) == CATEGORIES
    assert tuple(Rules) == RULE_SETS


def test_an_unknown_rule_set_is_refused():
    with pytest.raises(ValueError, match="one of handheld, official, classic, not 'house'"):
        Rules("house")
