"""Hypothesis mashes the buttons; after each press the LCD must show what the model does. Then the
API's errors."""

import copy
from collections import Counter
from dataclasses import asdict
from itertools import permutations

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.benches.handheld_model import BUTTONS, Handheld
from tests.needs import RULE_SETS, needs
from yahtzee_hdl import HouseRules
from yahtzee_parts.model import scoring
from yahtzee_parts.model.handheld import HIGH_SCORE_SECONDS, SLEEP_SECONDS
from yahtzee_parts.model.scoring import CATEGORIES, UPPER
from yahtzee_sim import Button, SimulatedHandheld, YahtzeeError
from yahtzee_sim.handheld.device import GAP_S, PRESS_S
from yahtzee_sim.handheld.engines import open_engine
from yahtzee_sim.handheld.engines.base import Stimulus
from yahtzee_sim.handheld.harness import CLOCK_HZ, cycles_of

pytestmark = needs("compiled")

PINS = {name: Button[name.upper().replace("-", "_")] for name in BUTTONS if name != "on"}
PINS["on"] = Button.NEW_GAME

# A timeout may run 0.3 s long, and a press takes a moment to act: in between, either view is right.
UNSURE = [(limit - 0.1, limit + 0.4) for limit in (HIGH_SCORE_SECONDS, SLEEP_SECONDS)]

faces = st.integers(1, 6)
hands = st.one_of(
    faces.map(lambda face: [face] * 5),
    st.just([6] * 5),  # its own category fills at once, which opens the way to the Joker
    st.tuples(faces, faces).flatmap(lambda two: st.tuples(*[st.sampled_from(two)] * 5)),
    st.permutations([1, 2, 3, 4, 5, 6]).map(lambda six: six[:5]),
    st.tuples(*[st.none() | faces] * 5),  # None is left to the LFSR
)
buttons = st.sampled_from(BUTTONS)


class Mashing(RuleBasedStateMachine):
    def __init__(self, rules, seen):
        super().__init__()
        self.rules, self.seen = rules, seen

    @initialize(dice_seed=st.integers(0, 1000))
    def power_up(self, dice_seed):
        self.engine = open_engine("compiled", self.rules, dice_seed)
        self.real = SimulatedHandheld(engine=self.engine)
        self.model = Handheld(self.rules)
        self.cycle = 0
        self.compare()

    def teardown(self):
        self.engine = self.real = None  # Hypothesis may keep a machine until Python exits

    def shown(self):
        view = {
            k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self.real.view).items()
        }
        return view | {"flashing": sorted(view["flashing"])}

    def elapsed(self):
        return (self.engine.cycle - self.cycle) / CLOCK_HZ

    def compare(self):
        """Give the model the time that the last action took, and compare the two displays."""
        self.model.wait(self.elapsed())
        self.cycle = self.engine.cycle
        if any(low < self.model.idle < high for low, high in UNSURE):
            return self.wait(0.5)
        view = self.shown()
        assert view == self.model.view()
        self.seen.update(view["flashing"])
        self.seen.update(key for key in ("asleep", "high_score") if view[key])

    @rule(hand=hands)
    def roll(self, hand):
        rolled = self.real.roll(*hand).dice or [None] * 5
        self.model.press("roll", [face or free for face, free in zip(hand, rolled, strict=True)])
        self.compare()

    @rule(names=st.lists(buttons, min_size=1, max_size=8))
    def press(self, names):
        for name in names:
            self.model.press(name, self.real.press(PINS[name]).dice)
            self.compare()

    @rule(names=st.lists(buttons, min_size=2, max_size=3, unique=True))
    def press_together(self, names):
        """They act one after the other, or only some of them act."""
        dice = self.real.press(Button(sum(PINS[name] for name in names))).dice
        outcomes = []
        for order in (o for n in range(len(names)) for o in permutations(names, n + 1)):
            model = copy.deepcopy(self.model)
            for name in order:
                model.press(name, dice)
            later = copy.deepcopy(model)
            later.wait(self.elapsed())
            if later.view() == self.shown():
                outcomes.append(model)
        assert outcomes
        self.model = outcomes[0]
        self.compare()

    @precondition(lambda self: not self.model.card.complete)
    @rule(turns=st.lists(st.tuples(hands, st.integers(-3, 3)), min_size=3, max_size=13))
    def play_turns(self, turns):
        """Random presses alone would seldom see the end of a game."""
        for hand, steps in turns:
            self.roll(hand)
            self.press(["select", *["right"] * steps, *["left"] * -steps, "select"])

    @precondition(lambda self: not self.model.card.complete)
    @rule(order=st.permutations(range(1, 7)), odd_one=faces)
    def play_the_upper_row(self, order, odd_one):
        """Nor would they earn the upper bonus."""
        for face in order:
            self.roll([face] * 4 + [odd_one])
            self.press(["left"])
            for _ in CATEGORIES:
                if (
                    self.model.arrow == UPPER[face - 1]
                    or UPPER[face - 1] in self.model.card.entries
                ):
                    break
                self.press(["right"])
            self.press(["select"])

    @rule(seconds=st.sampled_from([0.1, 1, 2.5, 15, 28.5, 31]))
    def wait(self, seconds):
        self.real.wait(seconds)
        self.compare()

    @rule(action=st.sampled_from(["new_game", "new_game", "new_game", "reset"]))
    def start_again(self, action):
        getattr(self.real, action)()
        getattr(self.model, action)()
        self.compare()
        self.press(["high-score"])


def mash(rules, examples, **options):
    """Returns how often each notable thing was on the LCD."""
    seen = Counter()
    run_state_machine_as_test(
        seed(5288)(lambda: Mashing(rules, seen)),
        settings=settings(
            max_examples=examples,
            stateful_step_count=40,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
            **options,
        ),
    )
    return seen


@pytest.mark.parametrize("rules", RULE_SETS)
def test_mashing(rules, full):
    seen = mash(rules, 100 if full else 12)
    expected = {"asleep", "high_score", "enter-score", "bonus", "game-over"}
    assert set(seen) >= expected | (set() if rules == "classic" else {"joker"})


def test_a_difference_is_noticed(monkeypatch):
    wrong = scoring.fixed_points(HouseRules(full_house=26))
    monkeypatch.setattr(scoring, "fixed_points", lambda rules: wrong)
    with pytest.raises(AssertionError, match="roll_value"):
        mash("handheld", 20, phases=[Phase.generate], report_multiple_bugs=False)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda handheld: handheld.roll(1, 2, 3),
        lambda handheld: handheld.roll(1, 2, 3, 4, 7),
        lambda handheld: handheld.roll(1, 2, 3, 4, 5.0),
        lambda handheld: handheld.hold(0),
        lambda handheld: handheld.hold(1.0),
        lambda handheld: handheld.hold("1"),
        lambda handheld: handheld.hold([1, 2]),
        lambda handheld: handheld.press("roll"),
        lambda handheld: handheld.score(3),
        lambda handheld: handheld.wait("1s"),
        lambda handheld: handheld.wait(None),
        lambda handheld: handheld.wait(float("nan")),
        lambda handheld: handheld.score("ones"),
        lambda handheld: handheld.wait(-1),
        lambda _: SimulatedHandheld(rules="house"),
        lambda _: SimulatedHandheld(engine="fast"),
        lambda _: SimulatedHandheld(seed=-1),
    ],
)
def test_the_api_refuses_bad_values(mistake):
    with pytest.raises(ValueError, match="not"):
        mistake(SimulatedHandheld(engine="compiled"))


def test_a_failed_score_says_where_the_arrow_went():
    handheld = SimulatedHandheld(engine="compiled")
    with pytest.raises(YahtzeeError, match=r"never flashes there, nor anywhere else$"):
        handheld.score("twos")
    handheld.roll(6, 6, 6, 6, 6)
    handheld.roll(6, 6, 6, 6, 6)
    with pytest.raises(YahtzeeError, match=r"cannot score twos: .* only at sixes$"):
        handheld.score("twos")


def test_a_hint_needs_the_coach():
    with pytest.raises(YahtzeeError, match="coach=True"):
        SimulatedHandheld(engine="compiled").hint()


@pytest.mark.slow
def test_hints_play_a_whole_game():
    handheld = SimulatedHandheld(coach=True, seed=1)
    for _ in range(13 * 4):
        view = handheld.hint()
        handheld.press(Button.SELECT if "arrow" in view.flashing else Button.ROLL)
    assert "game-over" in handheld.view.flashing
    assert handheld.view.score > 130


@pytest.mark.slow
@needs("compiled")
def test_the_slowest_press_of_the_most_generous_house_settles_within_one_and_a_half_seconds():
    """ROLL is pressed while sixes and their bonus still count, and makes the automatic entry."""
    house = HouseRules(yahtzee=63, upper_target=1, upper_bonus=63)
    engine = open_engine("compiled", house, 0)
    handheld = SimulatedHandheld(engine=engine)
    handheld.roll(6, 6, 6, 6, 1)
    for _ in range(6):
        handheld.press(Button.RIGHT)
    engine.run([Stimulus(cycles_of(PRESS_S), Button.SELECT), Stimulus(cycles_of(GAP_S))])
    released = engine.cycle + cycles_of(PRESS_S)
    assert handheld.roll(2, 2, 2, 2, 2).score == 24 + 63 + 63
    assert engine.cycle - released < cycles_of(1.5)
