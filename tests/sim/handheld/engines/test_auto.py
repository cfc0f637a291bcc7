from tests.needs import needs
from yahtzee_hdl import Rules
from yahtzee_sim import SimulatedHandheld
from yahtzee_sim.handheld.engines import CompiledEngine, PythonEngine
from yahtzee_sim.handheld.engines.auto import UpgradingEngine

pytestmark = needs("compiled")


def test_auto_goes_on_compiled_when_a_run_turns_out_long():
    engine = UpgradingEngine(Rules.HANDHELD, 4)
    handhelds = [SimulatedHandheld(engine=engine), SimulatedHandheld(engine="compiled", seed=4)]
    assert len({handheld.roll() for handheld in handhelds}) == 1
    assert isinstance(engine.inner, PythonEngine)
    for handheld in handhelds:
        handheld.wait(3600)
        handheld.roll()
    assert len({handheld.roll() for handheld in handhelds}) == 1
    assert isinstance(engine.inner, CompiledEngine)
    assert handhelds[0].view.rolls == 2


def test_a_loaded_game_survives_the_upgrade():
    engine = UpgradingEngine(Rules.HANDHELD, 4)
    engine.load(engine.save().but(high_score=176))
    SimulatedHandheld(engine=engine).wait(3600)
    assert isinstance(engine.inner, CompiledEngine)
    assert engine.save().high_score == 176
