"""The judge's costs, against the bit-exact model and against sums that can be done by hand."""

import random
from functools import cache

import pytest
from amaranth import Fragment

from tests.hdl.coach.cases import ALL_FIVE, card, some_card, some_dice, unfilled_on
from tests.hdl.coach.test_top import Asker, advisor, compiled
from yahtzee_hdl import Coach
from yahtzee_hdl.coach import MOST_CLOCKS, CoachPort
from yahtzee_sim.check import scoring
from yahtzee_sim.check.scoring import CATEGORIES
from yahtzee_sim.compiled import Netlist


@cache
def built():
    return Netlist.of(Coach(rules="official", judge=True)).build()


def cost_of(asker, on, dice, rolls, keep, category="aces"):
    asker.ask(on, dice, rolls, move=keep | CATEGORIES.index(category) << 5, within=MOST_CLOCKS)
    return asker.coach.get("cost")


@compiled
def test_every_move_costs_what_the_model_says_and_the_advice_is_the_same():
    asker, source = Asker("official", built()), random.Random(5)
    for on in [some_card(source) for _ in range(12)]:
        dice, rolls, model = some_dice(source), source.randint(1, 3), advisor("official", on, 0)
        asker.check(on, dice, rolls)
        moves = [(ALL_FIVE, name) for name in scoring.allowed("official", dice, unfilled_on(on))]
        moves += [(keep, "aces") for keep in range(ALL_FIVE) if rolls < 3]
        worths = [model.worth_of(dice, rolls, *move) for move in moves]
        costs = [cost_of(asker, on, dice, rolls, *move) for move in moves]
        assert costs == [max(worths) - worth for worth in worths]


@compiled
def test_with_only_chance_left_a_one_kept_costs_two_and_a_half():
    asker, on = Asker("official", built()), card("chance")
    costs = [cost_of(asker, on, (1, 6, 6, 6, 6), 2, keep, "chance") for keep in (30, 31, 14)]
    assert [cost / 32 for cost in costs] == pytest.approx([0, 2.5, 2.5], abs=0.07)


def test_without_a_judge_the_coach_has_its_old_ports():
    asked, plain = Coach(judge=True), Coach()
    Fragment.get(asked, None), Fragment.get(plain, None)
    assert plain.signature == CoachPort
    assert asked.signature.members.keys() - CoachPort.members.keys() == {"move", "cost"}
