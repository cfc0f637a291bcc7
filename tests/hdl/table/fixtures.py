from contextlib import ExitStack

import pytest

from tests.hdl.table.seat import Seat
from yahtzee_sim.table.machine import TableMachine


@pytest.fixture
def sit():
    """Makes a `Seat` at a table that has just been switched on."""

    def sit(rules="classic", seed=0):
        seat = Seat(TableMachine(rules, seed))
        seat.type("")
        return seat

    return sit


@pytest.fixture
def stack(sit):
    """Ends a test's `Session`s, and closes their terminals."""
    sit()  # leaves the build in the cache, so that the command has nothing to say of it
    with ExitStack() as stack:
        yield stack
