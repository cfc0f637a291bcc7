"""HINT with the real coach, at the slowest clock that promises an answer within 0.3 s."""

import pytest

from tests.benches.compiled_rig import run_scenario
from tests.benches.designs import LoadedHandheld
from tests.hdl.coach.advisor import Advisor
from tests.needs import needs
from tools.coach.cards import Entries, pack
from yahtzee_hdl import Rules
from yahtzee_hdl.coach.weights import Weights
from yahtzee_hdl.handheld.top import COACH_CLOCK_HZ
from yahtzee_parts.model.scoring import CATEGORIES
from yahtzee_sim.cocotb import Button
from yahtzee_sim.compiled import CompiledDesign

pytestmark = [needs("compiled"), pytest.mark.slow]

FRAME = 1 / 64


@pytest.fixture(scope="module")
def play():
    design = CompiledDesign(LoadedHandheld(clock_hz=COACH_CLOCK_HZ, coach=True))
    return lambda scenario: run_scenario(scenario, design, clock_hz=COACH_CLOCK_HZ)


@pytest.fixture(scope="module")
def hint():
    entries, weights = Entries("handheld"), Weights.fitted(Rules.HANDHELD)

    async def hint(player):
        """Press HINT. Within 0.3 s the LCD must show what the coach's bit-exact model advises."""
        model, card = player.model, player.model.card
        filled = sum(1 << CATEGORIES.index(name) for name in card.entries)
        advisor = Advisor(entries, pack(filled, card.has_fifty, 63 - card.upper_sum), weights)
        keep, category = advisor.advise(tuple(model.dice), model.rolls)
        player.tell_model("hint", advice=(keep, CATEGORIES[category]))

        start = player.now()
        await player.buttons.press(Button.HINT)
        await player.check()
        lit, dark = await player.lcd.flash()
        shown = min(time for time, picture in player.pictures(start) if picture == lit)
        print(f"the answer showed after {shown - start:.3f} s")
        assert shown - start < 0.3 - FRAME
        assert {picture for _, picture in player.pictures(shown)} == {lit, dark}

    return hint


def test_a_game_of_hints(play, hint):
    async def follow_the_coach(player):
        model = player.model
        while len(model.card.entries) < 13:
            if model.rolls:
                await hint(player)
            await (player.press("select") if model.scoring else player.roll())
        await player.check()

    play(follow_the_coach)


def test_the_earliest_hint_of_a_turn_is_in_time(play, hint):
    async def scenario(player):
        await player.roll([1, 2, 3, 4, 4])
        await player.press("select", "select")
        player.tell_model("roll", [1, 2, 3, 4, 4])
        await player.buttons.press(Button.ROLL, gap=0.48)
        await hint(player)

    play(scenario)


def test_a_new_game_changes_the_card_that_the_coach_has_begun_on(play, hint):
    async def scenario(player):
        await player.roll([2, 3, 4, 5, 6])
        await player.enter("large-straight")
        await player.new_game()
        await player.roll([2, 3, 4, 5, 6])
        await hint(player)
        assert player.model.arrow == "large-straight"

    play(scenario)


def test_a_hint_in_scoring_mode_is_about_the_card_without_the_entry_on_offer(play, hint):
    async def scenario(player):
        await player.roll([6, 6, 6, 6, 1])
        await player.press("hold-5", "select", *["right"] * 5)
        await hint(player)
        assert (player.model.held, player.model.scoring) == ({1, 2, 3, 4}, False)

    play(scenario)


def test_hint_does_nothing_before_a_roll_or_in_a_tumble(play):
    async def scenario(player):
        await player.press("hint")
        await player.check()
        await player.roll([1, 2, 2, 4, 6], meddle=["hint"])

    play(scenario)
