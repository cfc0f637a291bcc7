import pytest

from tests.needs import needs
from yahtzee_hdl import Rules
from yahtzee_sim import Button, SimulatedHandheld, YahtzeeError
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.engines.base import Stimulus

pytestmark = needs("compiled")


def test_the_longest_settling_is_under_one_and_a_half_seconds():
    engine = CompiledEngine(Rules.HANDHELD, 0)
    handheld = SimulatedHandheld(engine=engine)
    for phase in range(0, 512, 7):
        handheld.new_game()
        engine.run([Stimulus(phase)])
        start = engine.cycle
        assert handheld.roll(3, 3, 3, 3, 3).score == 50
        assert engine.cycle - start < 1.5 * 1024


def test_time_too_short_for_a_cycle_adds_up():
    engine = CompiledEngine(Rules.HANDHELD, 0)
    for _ in range(4096):
        engine.advance(1 / 4096)
    assert engine.cycle == 1 + 1024


def test_hint_needs_a_coach():
    with pytest.raises(YahtzeeError, match="--coach"):
        CompiledEngine(Rules.HANDHELD, 0).set_buttons(Button.HINT | Button.ROLL)


@pytest.mark.parametrize(
    ("change", "reason"), [({"rules": "classic"}, "'classic' rules"), ({"rolls": 0}, "no game")]
)
def test_a_refused_save_changes_nothing(change, reason):
    engine = CompiledEngine(Rules.HANDHELD, 0)
    SimulatedHandheld(engine=engine).roll()
    before = engine.save(), engine.cycle
    with pytest.raises(ValueError, match=reason):
        engine.load(engine.save().but(**change))
    assert (engine.save(), engine.cycle) == before
