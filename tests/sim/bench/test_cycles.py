from tests.needs import needs
from yahtzee_hdl import Rules
from yahtzee_sim.bench import cycles
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.engines.base import Stimulus

pytestmark = needs("compiled")


def test_the_presses_keep_the_game_playing():
    """A game that slept, or stood at its end, would flatter a simulator."""
    engine, open_categories = CompiledEngine(Rules.HANDHELD, 0), []
    for buttons in cycles.GAME * 2:
        engine.run([Stimulus(cycles.SLOT, buttons)])
        open_categories.append(len(engine.save().to_json()["open"]))
    assert set(open_categories[len(cycles.GAME) :]) == set(range(14))


def test_a_rate_is_cycles_over_seconds(monkeypatch):
    clock = [0.0]

    def play(count):
        clock[0] += count / 8

    monkeypatch.setattr(cycles.time, "perf_counter", lambda: clock[0])
    assert cycles.rate_of(play, 1000) == 8000


@needs("icarus")
def test_the_simulators_run(monkeypatch):
    monkeypatch.setattr(cycles, "MIN_SECONDS", 0)
    assert cycles.engine_rate("compiled") > 0
    assert cycles.icarus_rate() > 0
