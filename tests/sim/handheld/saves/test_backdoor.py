"""Any moment of play can be saved, and all that is accepted can be played on."""

import random

import pytest

from tests.needs import RULE_SETS, needs
from tests.sim.handheld.saves.samples import NEW, SCORING
from yahtzee_hdl import Rules
from yahtzee_hdl.handheld.control import STATES
from yahtzee_parts.edition import Edition
from yahtzee_sim import Button, SimulatedHandheld
from yahtzee_sim.dice import loaded_faces
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.engines.base import Stimulus
from yahtzee_sim.handheld.saves import Save
from yahtzee_sim.handheld.saves.format import SAVE_PHASES
from yahtzee_sim.handheld.view import CATEGORIES

pytestmark = needs("compiled")

STEP = 4  # cycles


def at_rest(engine, faces=0):
    engine.run([Stimulus(1024, faces=faces)])
    return SimulatedHandheld(engine=engine).view


def game_presses(chance, hints):
    """The upper row earns its bonus. Then five alike come often, for the 50 and its bonus."""
    for face in range(1, 7):
        yield Button.ROLL, [face] * 4 + [7 - face]
        for button in (Button.LEFT, Button.LEFT, Button.RIGHT, Button.SELECT):
            yield button, [None] * 5
    for turn in range(8):
        face = chance.randint(3, 6)
        for _ in range(3 - turn % 3):
            yield Button.ROLL, [face] * 4 + [1 if turn % 2 else face]
            yield chance.choice([Button.HOLD_1, Button.HOLD_4, *hints]), [None] * 5
        for button in (Button.LEFT, Button.LEFT, Button.RIGHT, Button.SELECT):
            yield button, [None] * 5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "coach"), [*((rules, False) for rules in Rules), (Rules.HANDHELD, True)]
)
def test_a_save_from_any_step_leads_where_the_game_does(rules, coach):
    """A save from a game with the coach is loaded into one without."""
    game, twin = CompiledEngine(Edition.of(rules).with_coach(coach), 1), CompiledEngine(rules, 2)
    states, flashed, phases = set(), set(), set()
    for button, hand in game_presses(random.Random(4), [Button.HINT] if coach else []):
        faces, before, saves = loaded_faces(hand), game.save(), []
        for step in range(180 if button == Button.ROLL else 45):
            game.run([Stimulus(STEP, button if step < 10 else 0, faces=faces)])
            states.add(STATES[game.probe({}, ["register__state"])[0]])
            if (save := game.save()) not in (before, *saves):
                saves.append(save)
        view = at_rest(game, faces)
        flashed.update(view.flashing)
        for save in saves:
            phases.add(save.to_json()["phase"])
            twin.load(Save.from_json(save.to_json()))
            shown = at_rest(twin, faces)
            if button != Button.HINT:  # the advice itself is not saved
                assert (shown, twin.save()) == (view, game.save())

    assert phases == set(SAVE_PHASES)
    assert flashed >= {"game-over", "bonus", "enter-score"}
    assert states == set(STATES)


@pytest.mark.slow
def test_a_loaded_game_shows_its_fields_and_earns_the_upper_bonus():
    engine = CompiledEngine(Edition(coach=True), 0)
    assert engine.save().to_json() == NEW
    engine.load(Save.from_json(SCORING))
    handheld = SimulatedHandheld(engine=engine)
    view = handheld.view
    assert (view.dice, view.held, view.rolls) == ((6, 6, 6, 2, 3), (1, 2, 3), 2)
    assert (view.arrow, view.roll_value, view.sub_total, view.score) == ("sixes", 18, 64, 180)
    assert handheld.press(Button.HIGH_SCORE).high_score == 176
    assert handheld.press(Button.SELECT).score == 180 + 18 + 35
    handheld.roll(1, 1, 1, 1, 1)
    assert handheld.score("aces").score == 233 + 5 + 100


def test_a_sleeping_game_wakes_as_it_was():
    game, twin = CompiledEngine(Rules.HANDHELD, 0), CompiledEngine(Rules.HANDHELD, 1)
    game.load(Save.from_json(SCORING))
    handheld = SimulatedHandheld(engine=game)
    awake = handheld.view
    handheld.wait(31)
    assert game.save().to_json() == SCORING | {"asleep": True}
    twin.load(game.save())
    loaded = SimulatedHandheld(engine=twin)
    assert loaded.view.asleep
    assert loaded.roll() == awake


BETWEEN = SCORING | {"phase": "between-turns", "held": [], "rolls": 0}
ROLLING = SCORING | {"phase": "rolling", "dice": [6, 6, 6, 0, 0]}


@pytest.mark.parametrize(
    ("sound", "change"),
    [
        (SCORING, {"open": [], "upper": 46}),  # the arrow would search for ever
        (SCORING, {"rolls": 0}),
        (SCORING, {"dice": [6, 6, 6, 2, 0]}),
        (SCORING, {"bonus": True}),
        (SCORING, {"upper": 71}),
        (SCORING, {"high_score": 1576}),
        (SCORING, {"score": 45}),
        (SCORING, {"upper": 63, "score": 97}),
        (SCORING, {"score": 46 + 205 + 900 + 1}),
        (SCORING, {"has_fifty": False, "score": 46 + 205 + 1}),
        (SCORING, {"open": ["sixes", "yahtzee"]}),
        (BETWEEN, {"rolls": 1}),
        (BETWEEN, {"held": [1]}),
        (BETWEEN, {"dice": [0] * 5}),
        (BETWEEN, {"bonus": True, "has_fifty": False}),
        (NEW, {"dice": [1] * 5}),
        (NEW, {"score": 1}),
        (ROLLING, {"asleep": True}),
        (ROLLING, {"rolls": 1}),
        (ROLLING, {"dice": [0, 6, 6, 0, 0]}),
        (ROLLING, {"dice": [6] * 5, "held": [1, 2, 3, 4, 5]}),
    ],
)
def test_an_impossible_game_is_refused(sound, change):
    engine = CompiledEngine(Rules.HANDHELD, 0)
    engine.check(Save.from_json(sound))
    with pytest.raises(ValueError, match="no game can be in that state"):
        engine.check(Save.from_json(sound | change))


def random_save(chance, rules):
    held = [die for die in range(1, 6) if chance.random() < 0.2]
    phase, faces = chance.choice(SAVE_PHASES), chance.choice([[5], [1, 2, 3, 4, 5, 6]])
    between, upper = phase == "between-turns", chance.randint(0, 105)
    fields = {
        "rules": rules,
        "phase": phase,
        "dice": [chance.choice(faces) * (phase != "rolling" or d in held) for d in range(1, 6)],
        "held": [] if between else held,
        "rolls": 0 if between else chance.randint(0, 3),
        "open": chance.sample(CATEGORIES, chance.randint(0, 5)),
        "arrow": chance.choice(CATEGORIES),
        "upper": upper,
        "score": upper + chance.randint(0, chance.choice([200, 1470])),
    }
    flags = {name: chance.random() < 0.3 for name in ("has_fifty", "bonus", "asleep")}
    return Save.from_json(NEW | fields | flags)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_whatever_is_accepted_can_be_played_to_its_end(rules, full):
    chance, engine, accepted = random.Random(0), CompiledEngine(Rules(rules), 0), 0
    for _ in range(5000 if full else 250):
        try:
            engine.load(random_save(chance, rules))
        except ValueError:
            continue
        accepted += 1
        handheld = SimulatedHandheld(engine=engine)
        for _ in range(7):
            handheld.roll(6, 6, 6, 6, 6)
            handheld.press(Button.RIGHT)
            handheld.press(Button.SELECT)
            engine.check(Save.from_json(engine.save().to_json()))
        assert "game-over" in handheld.view.flashing
    assert accepted > 30
