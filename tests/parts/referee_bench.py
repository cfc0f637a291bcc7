"""cocotb benches that test a part from its own source, with nothing of `check` in them.

An X or a Z raises as it is read, which fails the bench.
"""

import os
import random
from collections import Counter
from itertools import combinations_with_replacement

import cocotb
from cocotb.triggers import Timer

from yahtzee_parts.model import scoring
from yahtzee_parts.model.handheld import HOLDS, HandheldModel
from yahtzee_parts.model.scoring import CATEGORIES

RULES = os.environ.get("RULES")


def mask(categories):
    return sum(1 << CATEGORIES.index(name) for name in categories)


async def settle(dut, **inputs):
    for name, value in inputs.items():
        getattr(dut, name).value = int(value)
    await Timer(5, "ns")


async def tick(dut):
    await settle(dut, clk=1)
    await settle(dut, clk=0)


async def reset(dut, **inputs):
    await settle(dut, clk=0, rst=1, **inputs)
    await tick(dut)
    await settle(dut, rst=0)


def scorer_cases(rules):
    """The inputs and the right outputs. Often only one input changes, as a stale value needs."""
    chance = random.Random(0)
    hands = [*combinations_with_replacement(range(1, 7), 5), *[(n,) * 5 for n in range(1, 7)] * 20]
    dice = hands[1]
    for hand in hands:
        unfilled = [name for name in CATEGORIES if chance.random() < 0.7]
        has_fifty = "yahtzee" not in unfilled and chance.random() < 0.5
        for category in chance.sample(CATEGORIES, 13):
            for dice in (dice, tuple(chance.sample(hand, 5))):  # noqa: B020
                packed = sum(face << 3 * index for index, face in enumerate(dice))
                inputs = packed, CATEGORIES.index(category), mask(unfilled), has_fifty
                outputs = {
                    "allowed": category in scoring.allowed(rules, dice, unfilled),
                    "joker": scoring.joker(rules, dice, unfilled),
                    "bonus": scoring.bonus(rules, dice, unfilled, has_fifty),
                }
                if outputs["allowed"]:
                    outputs["points"] = scoring.points(rules, dice, category, unfilled)
                yield inputs, outputs


async def scorer(dut):
    for (dice, category, unfilled, has_fifty), outputs in scorer_cases(RULES):
        await settle(dut, dice=dice, category=category, unfilled=unfilled, has_fifty=has_fifty)
        assert {name: int(getattr(dut, name).value) for name in outputs} == outputs


async def dice(dut):
    await reset(dut)
    faces = bytearray()
    for _ in range(12_000):
        if int(dut.valid.value):
            faces.append(int(dut.face.value))
        await tick(dut)
    assert len(faces) > 12_000 / 32 and set(faces) == {1, 2, 3, 4, 5, 6}
    assert faces.count(faces[-40:]) == 1
    pairs = Counter(zip(faces[::2], faces[1::2], strict=False))
    due = pairs.total() / 36
    # Chi-square with 35 degrees of freedom passes 90 once in a million.
    assert len(pairs) == 36 and sum((n - due) ** 2 / due for n in pairs.values()) < 90


async def glass(dut):
    await reset(dut, phase=0, pair_ends=0, blank=0, segments=0)
    chance = random.Random(0)
    for blank in (0, 0, 1, 0):
        picture = [chance.getrandbits(32) for _ in range(4)]
        across = {(common, line): [] for common in range(4) for line in range(32)}
        for clock in range(3 * 16):
            await settle(dut, phase=clock // 2 % 8, pair_ends=clock % 4 == 3, blank=blank)
            await settle(dut, segments=picture[int(dut.common.value)])
            driven, seg = int(dut.com_oe.value), int(dut.seg.value)
            for (common, line), volts in across.items():
                level = int(dut.com.value[common]) if driven >> common & 1 else 0.5
                volts.append((seg >> line & 1) - level)
            await tick(dut)
        for (common, line), volts in across.items():
            frame = volts[-16:]
            rms = (sum(each**2 for each in frame) / 16) ** 0.5
            is_on = picture[common] >> line & 1
            assert sum(frame) == 0
            assert rms == 0 if blank else rms > 0.6 if is_on else rms < 0.45


async def control(dut):
    """Random presses, with a datapath that keeps its side of the contract."""
    idle = dict.fromkeys(
        ("press_roll", "press_hold", "press_left", "press_right", "press_select"), 0
    )
    chance, model = random.Random(0), HandheldModel(RULES)
    await reset(dut, **idle, busy=0, allowed=0, is_open=1, auto_enter=0, full=0)
    for _ in range(500):
        name = chance.choice([*["roll", "select"] * 4, "left", "left", "right", *HOLDS[:2]])
        faces = [6] * 5 if chance.random() < 0.1 else chance.choices(range(1, 7), k=5)
        hand, unfilled = model.dice, list(model.card.unfilled)
        model.press(name, faces)
        press = {"press_hold": 1 << int(name[-1]) - 1} if name in HOLDS else {f"press_{name}": 1}
        busy = resting = 0
        for _ in range(60):
            automatic = bool(hand) and scoring.is_automatic(RULES, hand, unfilled)
            await settle(dut, **idle | press, busy=busy > 0, full=not unfilled)
            arrow = CATEGORIES[int(dut.arrow.value)]
            allowed = bool(hand) and arrow in scoring.allowed(RULES, hand, unfilled)
            is_open = arrow in unfilled
            await settle(dut, allowed=allowed, is_open=is_open, auto_enter=automatic and not busy)
            press, busy = {}, max(busy - 1, 0)
            if int(dut.roll.value):
                hand, busy = model.dice, 3
            if int(dut.enter.value):
                unfilled.remove("yahtzee" if automatic else arrow)
                busy = 2
            await tick(dut)
            if (resting := (resting + 1) * (int(dut.ready.value) and not busy)) == 3:
                break
        shown = [int(port.value) for port in (dut.ready, dut.rolls, dut.scoring, dut.held)]
        assert shown == [1, model.rolls, model.scoring, sum(1 << die - 1 for die in model.held)]
        assert unfilled == list(model.card.unfilled) and model.arrow in (arrow, None)
        if model.arrow is None:
            model.new_game()
            await reset(dut)


@cocotb.test
async def referee(dut):
    await globals()[os.environ["PART"]](dut)
