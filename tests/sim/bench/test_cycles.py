import subprocess
from itertools import pairwise
from types import SimpleNamespace

import pytest

from tests.needs import needs
from yahtzee_hdl import LfsrDice, Rules
from yahtzee_sim.bench import cycles
from yahtzee_sim.compiled import CompiledDesign
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.engines.base import Stimulus
from yahtzee_sim.handheld.engines.compiled import handheld_build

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


def test_an_engines_rate_counts_the_cycles_that_it_ran(monkeypatch):
    """On a clock that goes one second for each 10,000 of them."""
    engine = CompiledEngine(Rules.HANDHELD, 0)
    monkeypatch.setattr(cycles, "open_engine", lambda name, *_: {"compiled": engine}[name])
    monkeypatch.setattr(cycles.time, "perf_counter", lambda: engine.cycle / 10_000)
    assert cycles.engine_rate("compiled") == pytest.approx(10_000)


def checksum(count):
    """The bench's sum of the LCD's pins over so many cycles, from the compiled engine's module."""
    design = CompiledDesign(handheld_build())
    presses = [(1 + n * cycles.SLOT, "buttons", held) for n, held in enumerate(cycles.GAME)]
    drive = [(0, "seed", LfsrDice.START), (0, "rst", 1), (1, "rst", 0), *presses]
    changes = [*design.run(count, drive=drive, watch=["seg", "com", "com_oe"]), (count, None)]
    spans = ((end - start, *pins) for (start, pins), (end, _) in pairwise(changes))
    return sum(length * (seg ^ (com << 4 | com_oe)) for length, seg, com, com_oe in spans) % 2**32


@pytest.mark.parametrize(
    "rate",
    [
        pytest.param(cycles.icarus_rate, marks=needs("icarus")),
        pytest.param(cycles.verilator_rate, marks=[needs("verilator"), pytest.mark.slow]),
    ],
)
def test_another_simulator_plays_the_same_game_for_the_cycles_that_are_counted(monkeypatch, rate):
    """On a clock that goes two seconds for each program that is run."""
    printed, run = [], subprocess.run

    def spy(*arguments, **options):
        printed.append((done := run(*arguments, **options)).stdout)
        return done

    monkeypatch.setattr(cycles, "subprocess", SimpleNamespace(run=spy))
    monkeypatch.setattr(cycles.time, "perf_counter", lambda: 2 * len(printed))
    count = round(2 * rate())
    assert int(printed[-1]) == checksum(count) != checksum(count - cycles.SLOT)
