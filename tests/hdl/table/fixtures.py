from functools import cache

import pytest

from tests.hdl.table.seat import Seat
from yahtzee_sim.compiled import CompiledDesign, Netlist
from yahtzee_sim.table.harness import TableHarness
from yahtzee_sim.table.lines import SimulatedTable


@cache
def build(rules):
    return Netlist.of(TableHarness(rules)).build()


@pytest.fixture
def sit():
    """Makes a `Seat` at a table that has just been switched on."""

    def sit(rules="classic", seed=0):
        seat = Seat(SimulatedTable(CompiledDesign(build(rules)), seed))
        seat.type("")
        return seat

    return sit
