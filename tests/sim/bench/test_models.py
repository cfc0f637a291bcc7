"""Each figure, on a clock that moves only with the work that the figure is about."""

from types import SimpleNamespace

import pytest

from tests.needs import needs
from yahtzee_hdl import HouseRules, Rules
from yahtzee_parts.edition import Edition
from yahtzee_sim import SimulatedHandheld
from yahtzee_sim.bench import cycles, models
from yahtzee_sim.compiled import Netlist
from yahtzee_sim.handheld.engines.compiled import handheld_netlist
from yahtzee_sim.handheld.review.reviewer import Reviewer
from yahtzee_sim.table.machine import TableMachine, table_netlist

pytestmark = [pytest.mark.slow, needs("compiled")]


def test_each_row_builds_and_runs_its_own_model(monkeypatch):
    table, built = TableMachine(Rules.CLASSIC, 0), []
    netlists = [
        *(handheld_netlist(Edition(coach=c)) for c in (False, True)),
        table_netlist("classic"),
    ]
    monkeypatch.setattr(Netlist, "compile", lambda netlist: built.append(netlist.key))
    monkeypatch.setattr(models, "time", SimpleNamespace(perf_counter=lambda: len(built) ** 2))
    monkeypatch.setattr(models, "engine_rate", lambda name, coach: (name, coach))
    monkeypatch.setattr(models, "TableMachine", lambda *_: table)
    monkeypatch.setattr(
        cycles, "time", SimpleNamespace(perf_counter=lambda: table.design.cycle / 2**15)
    )
    assert [row[1:] for row in models.models()] == [
        (1, ("compiled", False), 1024),
        (3, ("compiled", True), 1024),
        (5, 2**15, 65536),
    ]
    assert built == [netlist.key for netlist in netlists]


def test_the_hint_is_the_slowest_of_a_whole_game(monkeypatch):
    durations, spent, hint = [1] * 6 + [5] + [2] * 6, [], SimulatedHandheld.hint

    def timed_hint(handheld):
        assert "hold" in handheld.view.flashing and "hold" not in hint(handheld).flashing
        spent.append(durations[len(spent)])

    monkeypatch.setattr(SimulatedHandheld, "hint", timed_hint)
    monkeypatch.setattr(models, "time", SimpleNamespace(perf_counter=lambda: sum(spent)))
    assert (models.hint_seconds(), spent) == (5, durations)


def test_the_solver_is_timed_while_it_fills_its_table(monkeypatch):
    reviewer = Reviewer(HouseRules.of(Rules.HANDHELD))

    def megabytes_filled():
        memory = bytes(reviewer.design.memory)
        return (len(memory) - memory.count(0)) / 1e6

    monkeypatch.setattr(models, "Reviewer", lambda rules: reviewer)
    monkeypatch.setattr(models, "time", SimpleNamespace(process_time=megabytes_filled))
    filled, megabytes = models.solver_figures()
    assert 4 < filled < megabytes <= 64
