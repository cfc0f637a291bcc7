"""The whole coach, against its model and against the rules."""

import random
from functools import cache

import pytest

from tests.hdl.coach.advisor import Advisor
from tests.hdl.coach.cases import (
    ALL_FIVE,
    EMPTY,
    EXTREME_CARDS,
    card,
    card_inputs,
    packed,
    some_card,
    some_dice,
    unfilled_on,
)
from tests.hdl.simulation import drive, pulse, simulate
from tests.needs import needs
from tools.coach.cards import SORTED_HANDS, Entries
from yahtzee_hdl import HouseRules
from yahtzee_hdl.coach import MOST_CLOCKS, MOST_CLOCKS_AGAIN, Coach
from yahtzee_hdl.coach.weights import Weights
from yahtzee_parts.model import scoring
from yahtzee_parts.model.scoring import CATEGORIES
from yahtzee_sim.compiled import CompiledDesign, Netlist

entries = cache(Entries)


def compiled(test):
    return pytest.mark.slow(needs("compiled")(test))


@cache
def built(rules):
    return Netlist.of(Coach(rules=rules)).build()


@cache
def advisor(rules, card, novice):
    return Advisor(entries(rules), card, None if novice else Weights.fitted(rules))


class Asker:
    def __init__(self, rules="handheld", build=None):
        self.rules, self.coach = rules, CompiledDesign(build or built(rules))

    def start(self, card, dice, rolls, novice=0, **inputs):
        target = HouseRules.of(self.rules).upper_target
        inputs = card_inputs(card, target) | {"dice": packed(dice), "rolls": rolls} | inputs
        for port, value in {**inputs, "novice": novice, "start": 1}.items():
            self.coach.set(port, value)
        self.coach.run(1)
        self.coach.set("start", 0)
        assert not self.coach.get("done")

    def ask(self, *question, within=MOST_CLOCKS, **inputs):
        self.start(*question, **inputs)
        self.coach.run(within, watch=["done"], stop=True)
        assert self.coach.get("done")
        return self.coach.get("keep"), self.coach.get("category")

    def check(self, card, dice, rolls, novice=0, **options):
        answer = self.ask(card, dice, rolls, novice, **options)
        case = unfilled_on(card), card_inputs(card), dice, rolls
        assert answer == advisor(self.rules, card, novice).advise(dice, rolls), case
        assert is_legal(self.rules, card, dice, HouseRules.of(self.rules).rolls - rolls, *answer), (
            case
        )


def is_legal(rules, card, dice, rolls_left, keep, category):
    unfilled = unfilled_on(card)
    may_roll = rolls_left and not scoring.is_automatic(rules, dice, unfilled)
    allowed = scoring.allowed(rules, dice, unfilled)
    return CATEGORIES[category] in allowed and (may_roll or keep == ALL_FIVE)


def test_one_card_in_amaranth_s_simulator():
    coach, source = Coach(), random.Random(1)

    @simulate(coach)
    async def bench(ctx):
        for clocks in [MOST_CLOCKS] + [MOST_CLOCKS_AGAIN] * 12:
            dice, rolls = some_dice(source), source.randint(1, 3)
            drive(ctx, coach, **card_inputs(EMPTY), dice=dice, rolls=rolls)
            await pulse(ctx, coach.start)
            await ctx.tick().repeat(clocks)
            answer = ctx.get(coach.keep), ctx.get(coach.category).value
            assert ctx.get(coach.done)
            assert answer == advisor("handheld", EMPTY, 0).advise(dice, rolls)


@pytest.mark.parametrize("rules", scoring.RULE_SETS)
@compiled
def test_it_is_the_model_on_extreme_and_sampled_cards(rules):
    asker, source = Asker(rules), random.Random(rules)
    for each in EXTREME_CARDS + [some_card(source) for _ in range(400)]:
        novice = source.random() < 0.2
        asker.check(each, some_dice(source), 1, novice)
        for _ in range(24):
            question = each, some_dice(source), source.randint(1, 3), novice
            asker.check(*question, within=MOST_CLOCKS_AGAIN)


@pytest.mark.parametrize(
    "house",
    [
        HouseRules(rolls=2, upper_target=84, upper_bonus=10),
        HouseRules(upper_target=40, upper_bonus=63),
    ],
    ids=str,
)
@compiled
def test_it_is_the_model_in_a_house(house):
    asker, source = Asker(house), random.Random(1)
    for cards in entries(house).rounds[:-1] * 8:
        each = int(source.choice(cards))
        for _ in range(12):
            asker.check(each, some_dice(source), source.randint(1, house.rolls))


@compiled
def test_it_is_the_model_on_every_hand():
    asker, source = Asker(), random.Random(1)
    for hand in SORTED_HANDS:
        for rolls in (1, 2, 3):
            asker.check(EMPTY, tuple(source.sample(hand, 5)), rolls)


@pytest.mark.parametrize(
    ("on", "dice", "rolls", "novice", "advice"),
    [
        (EMPTY, (6, 2, 6, 3, 6), 1, 0, 0b10101),
        (EMPTY, (2, 3, 4, 5, 6), 1, 0, "large-straight"),
        (EMPTY, (1, 1, 1, 1, 1), 1, 0, "yahtzee"),
        (EMPTY, (6, 6, 6, 6, 5), 3, 0, "sixes"),
        (EMPTY, (6, 6, 6, 6, 5), 3, 1, "three-of-a-kind"),
        (card("aces", upper=31), (1, 1, 3, 4, 6), 1, 0, 0b00011),
        (card("chance"), (1, 4, 5, 6, 3), 1, 0, 0b01100),
        (card("chance"), (1, 4, 5, 6, 3), 2, 0, 0b01110),
        (card("small-straight"), (1, 2, 3, 4, 4), 1, 0, "small-straight"),
        (card("twos", "chance", upper=57), (2, 2, 2, 6, 6), 3, 1, "twos"),
        (card("twos", "chance", upper=56), (2, 2, 2, 6, 6), 3, 1, "chance"),
    ],
)
@compiled
def test_advice_that_any_player_can_check(on, dice, rolls, novice, advice):
    keep, category = Asker().ask(on, dice, rolls, novice)
    assert (CATEGORIES[category] if keep == ALL_FIVE else keep) == advice


@compiled
def test_an_upper_sum_past_63_is_as_good_as_63():
    asker, source, on = Asker(), random.Random(1), card("aces", "twos", "chance", upper=63)
    for upper in (64, 77, 90):
        for _ in range(10):
            asker.check(on, some_dice(source), source.randint(1, 3), upper=upper)


@compiled
def test_done_is_low_until_asked_and_then_the_answer_stands():
    asker = Asker()
    assert asker.coach.run(2 * MOST_CLOCKS, watch=["done"]) == [(0, (0,))]
    answer = asker.ask(EMPTY, (6, 2, 6, 3, 6), 1)
    for port in ("unfilled", "upper", "has_fifty", "dice", "rolls", "novice"):
        asker.coach.set(port, ~asker.coach.get(port))
    changes = asker.coach.run(2 * MOST_CLOCKS, watch=["done", "keep", "category"])
    assert [values for _, values in changes] == [(1, *answer)]
    asker.coach.reset()
    assert len(asker.coach.run(2 * MOST_CLOCKS, watch=["done"])) == 1
    assert not asker.coach.get("done")


@compiled
def test_a_table_is_kept_only_for_the_very_same_card_and_level():
    asker, inputs = Asker(), card_inputs(card(*CATEGORIES[2:-1], upper=5)) | {"novice": 0}
    asker.ask(EMPTY, (1, 2, 3, 4, 6), 1, **inputs)
    for port, width in {"unfilled": 13, "upper": 7, "has_fifty": 1, "novice": 1}.items():
        for bit in range(width):
            inputs[port] ^= 1 << bit
            before = asker.coach.cycle
            asker.ask(EMPTY, (1, 2, 3, 4, 6), 1, **inputs)
            assert asker.coach.cycle - before > MOST_CLOCKS // 2, (port, bit)


@compiled
def test_asking_again_does_not_set_the_table_back():
    asker, source = Asker(), random.Random(1)
    for _ in range(MOST_CLOCKS // 1000):
        asker.start(EMPTY, some_dice(source), source.randint(1, 3))
        asker.coach.run(1000, drive=[(500, "dice", 0), (500, "rolls", 0)])
    asker.check(EMPTY, (6, 2, 6, 3, 6), 1, within=MOST_CLOCKS_AGAIN)


@compiled
def test_a_new_question_at_any_moment_of_an_answer():
    asker = Asker()
    asker.check(EMPTY, (1, 2, 3, 4, 6), 1)
    for clocks in range(60):
        asker.start(EMPTY, (5, 5, 5, 5, 2), 1)
        asker.coach.run(clocks)
        asker.check(EMPTY, (1, 1, 2, 4, 6), 2 + clocks % 2, within=MOST_CLOCKS_AGAIN)


@pytest.mark.parametrize("reset", [False, True], ids=["start", "reset"])
@compiled
def test_an_interruption_leaves_nothing_behind(reset):
    asker, source = Asker(), random.Random(reset)
    ours, other = card("sixes", "large-straight", "chance", upper=45), EMPTY
    asker.ask(ours, (1,) * 5, 1)
    whole = asker.coach.cycle
    moments = [0, 1, 2, 3, *range(whole - 8, whole + 1)]
    for clocks in moments + source.sample(range(whole), 200):
        asker.start(other, (6, 6, 6, 6, 2), 1)
        asker.coach.run(clocks)
        if reset:
            asker.coach.reset()
            ours, other = other, ours  # the same card again, whose table is half built
        for _ in range(8):
            asker.check(ours, some_dice(source), source.randint(1, 3))


@pytest.mark.parametrize("rolls", [1, 2])
@compiled
def test_moves_stay_legal_under_house_rules(rolls):
    house = HouseRules(rolls=rolls, upper_target=10, upper_bonus=63, yahtzee=63, full_house=1)
    asker = Asker(build=Netlist.of(Coach(rules=house)).build())
    source = random.Random(1)
    for each in EXTREME_CARDS[::3]:
        for _ in range(30):
            dice, used = some_dice(source), source.randint(1, rolls)
            assert is_legal("handheld", each, dice, rolls - used, *asker.ask(each, dice, used))

    # The house's full house is worth less than these dice are in CHANCE.
    last_two = card("full-house", "chance")
    assert asker.ask(last_two, (6, 6, 6, 5, 5), rolls) == (ALL_FIVE, CATEGORIES.index("chance"))
