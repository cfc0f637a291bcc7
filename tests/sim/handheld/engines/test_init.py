"""The two engines side by side, and the choice between them."""

import random

import pytest

from tests.needs import needs
from yahtzee_hdl import Rules
from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import Failure
from yahtzee_sim import Button, SimulatedHandheld
from yahtzee_sim.compiled import Netlist
from yahtzee_sim.handheld.engines import CompiledEngine, PythonEngine, open_engine
from yahtzee_sim.handheld.engines.base import Stimulus
from yahtzee_sim.handheld.harness import FRAME_CYCLES

pytestmark = needs("compiled")

KINDS = (PythonEngine, CompiledEngine)


def agree(actions, *, coach=False):
    """Does each action on both engines, and returns the views."""
    engines = [kind(Edition(coach=coach), 11) for kind in KINDS]
    handhelds = [SimulatedHandheld(engine=engine) for engine in engines]
    views = []
    for name, *values in actions:
        python, compiled = (getattr(handheld, name)(*values) for handheld in handhelds)
        assert python == compiled
        assert engines[0].cycle == engines[1].cycle
        assert engines[0].save() == engines[1].save()
        views.append(python)
    return views


@pytest.mark.slow
def test_engines_agree_on_random_play():
    chance = random.Random(3)
    buttons = [*~Button.HINT, *[Button.ROLL, Button.SELECT] * 8]
    actions = [("press", chance.choice(buttons)) for _ in range(600)]
    views = agree([*actions, ("new_game",), ("roll", 2, 2, None, 2, 2), ("reset",), ("roll",)])
    assert len({view.score for view in views}) > 2


@pytest.mark.slow
def test_engines_agree_frame_by_frame():
    """The compiled engine repeats the last frame's pins for as long as it thinks them unchanged."""
    engines = [kind(Rules.HANDHELD, 11) for kind in KINDS]
    turn = [Button.ROLL, Button.HOLD_2, Button.SELECT, Button.LEFT, Button.SELECT]
    frames = set()
    for button in [*turn, Button.HIGH_SCORE, *turn]:
        for buttons in [button] * 4 + [0] * 50:
            for engine in engines:
                engine.run([Stimulus(FRAME_CYCLES, int(buttons))])
            python, compiled = (engine.read() for engine in engines)
            assert python == compiled
            frames.add(python)
    assert None in frames and len(frames) > 20


@pytest.mark.slow
def test_engines_agree_on_hints():
    views = agree([("roll", 6, 6, 2, 6, 6), ("hint",), ("roll",), ("hint",)], coach=True)
    assert views[1].held == (1, 2, 4, 5)


def test_engines_agree_after_a_load():
    source = CompiledEngine(Rules.HANDHELD, 5)
    played = SimulatedHandheld(engine=source)
    played.roll(6, 6, 6, 2, 3)
    played.score("sixes")
    played.roll()
    played.hold(2)
    view = played.press(Button.SELECT)

    seen = []
    for engine in (kind(Rules.HANDHELD, 11) for kind in KINDS):
        engine.load(source.save().but(asleep=True))
        assert engine.read() == 0
        handheld = SimulatedHandheld(engine=engine)
        assert handheld.press(Button.NEW_GAME) == view
        seen.append((handheld.roll(), handheld.roll(), engine.cycle))
    assert seen[0] == seen[1]


def test_auto_never_builds_for_play(monkeypatch, tmp_path):
    open_engine("compiled", Rules.HANDHELD, 0)
    assert isinstance(open_engine("auto", Rules.HANDHELD, 0), CompiledEngine)
    monkeypatch.setenv("YAHTZEE_CACHE", str(tmp_path))
    assert isinstance(open_engine("auto", Rules.HANDHELD, 0, real_time=True), PythonEngine)
    assert not list(tmp_path.iterdir())


def test_auto_builds_for_a_script_and_does_not_hide_a_compiler_that_fails(monkeypatch, tmp_path):
    def compile_(netlist):
        raise Failure("Zig could not compile the design: no room")

    monkeypatch.setenv("YAHTZEE_CACHE", str(tmp_path))
    monkeypatch.setattr(Netlist, "compile", compile_)
    with pytest.raises(Failure, match="no room"):
        open_engine("auto", Rules.HANDHELD, 0)


@pytest.mark.slow
def test_auto_is_compiled_with_a_coach():
    engine = open_engine("auto", Edition(coach=True), 0, real_time=True)
    assert isinstance(engine, CompiledEngine)
    assert engine.coach
