"""``yahtzee_scorer`` against the model."""

import itertools
import os
import random

import cocotb
from cocotb.triggers import Timer

from yahtzee_parts.model import scoring
from yahtzee_parts.model.scoring import CATEGORIES, HANDS, SETS, STRAIGHTS, UPPER


async def check(dut, dice, unfilled, has_fifty):
    rules = os.environ["RULES"]
    allowed = scoring.allowed(rules, dice, unfilled)
    dut.dice.value = sum(face << 3 * n for n, face in enumerate(dice))
    dut.unfilled.value = sum(1 << CATEGORIES.index(category) for category in unfilled)
    dut.has_fifty.value = has_fifty
    for index, category in enumerate(CATEGORIES):
        dut.category.value = index
        await Timer(1, "ns")
        case = f"{dice} in {category}, of {unfilled}"
        assert dut.allowed.value == (category in allowed), case
        assert dut.joker.value == scoring.joker(rules, dice, unfilled), case
        assert dut.bonus.value == scoring.bonus(rules, dice, unfilled, has_fifty), case
        if category in allowed:
            assert dut.points.value == scoring.points(rules, dice, category, unfilled), case


def some_of(categories):
    return random.sample(categories, random.randint(1, len(categories)))


@cocotb.test
async def hands(dut):
    for dice in itertools.combinations_with_replacement(range(1, 7), 5):
        await check(dut, random.sample(dice, 5), CATEGORIES, False)


@cocotb.test
async def part_filled_cards(dut):
    for dice in random.sample(HANDS, 40):
        unfilled = some_of(CATEGORIES)
        await check(dut, dice, unfilled, "yahtzee" not in unfilled and random.random() < 0.5)


@cocotb.test
async def five_alike_with_each_pattern_of_open_groups(dut):
    for face in range(1, 7):
        others = UPPER[: face - 1] + UPPER[face:]
        groups = (UPPER[face - 1 : face], SETS, STRAIGHTS, others, ("yahtzee",))
        for pattern in itertools.product((False, True), repeat=len(groups)):
            unfilled = [c for group in itertools.compress(groups, pattern) for c in some_of(group)]
            await check(dut, [face] * 5, unfilled, not pattern[-1] and random.random() < 0.7)
