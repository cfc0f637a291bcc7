import pytest

from tests.needs import needs
from yahtzee_sim.bench import cycles, models

pytestmark = needs("compiled")


@pytest.mark.slow
def test_the_models_run(monkeypatch):
    monkeypatch.setattr(cycles, "MIN_SECONDS", 0)
    monkeypatch.setattr(models, "_build_seconds", lambda netlist: 1)
    assert [model.rate > 0 for model in models.models()] == [True] * 3
    assert models.hint_seconds() > 0
    assert 8 < models.solver_figures()[1] <= 64  # MB, which no load on the machine changes
