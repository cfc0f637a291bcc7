"""The compiled models that people play on: how long each takes to build, and how fast it runs."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from yahtzee_hdl import HouseRules, Rules
from yahtzee_parts.edition import Edition

from ..compiled import Netlist
from ..handheld.engines.compiled import handheld_netlist
from ..handheld.harness import CLOCK_HZ
from ..handheld.review.reviewer import Reviewer
from ..handheld.script.simulated import SimulatedHandheld
from ..table.harness import CLOCK_HZ as TABLE_CLOCK_HZ
from ..table.machine import TableMachine, table_netlist
from .cycles import engine_rate, rate_of

__all__ = ["ModelFigures", "hint_seconds", "models", "solver_figures"]


class ModelFigures(NamedTuple):
    name: str
    build_seconds: float
    #: The cycles a second that it can run, and those that real time needs.
    rate: float
    clock_hz: float


def models() -> Iterator[ModelFigures]:
    for name, coach in [("Handheld", False), ("Handheld with the coach", True)]:
        seconds = _build_seconds(handheld_netlist(Edition(coach=coach)))
        yield ModelFigures(name, seconds, engine_rate("compiled", coach=coach), CLOCK_HZ)

    seconds = _build_seconds(table_netlist(Rules.CLASSIC))
    table = TableMachine(Rules.CLASSIC, 0)
    rate = rate_of(lambda count: table.run(count * TABLE_CLOCK_HZ), TABLE_CLOCK_HZ)
    yield ModelFigures("Table game with the coach", seconds, rate, TABLE_CLOCK_HZ)


def hint_seconds() -> float:
    """The slowest hint of a game on the compiled engine. Each hint is the first on its card."""
    handheld, slowest = SimulatedHandheld(engine="compiled", coach=True), 0.0
    for category in handheld.view.open:
        handheld.roll(1, 2, 3, 4, 6)
        start = time.perf_counter()
        handheld.hint()
        slowest = max(slowest, time.perf_counter() - start)
        handheld.score(category)
    return slowest


def solver_figures() -> tuple[float, float]:
    """The seconds of a core that solving the game takes, and the MB of the solver's memory."""
    solver = Reviewer(HouseRules.of(Rules.HANDHELD)).design
    start = time.process_time()
    solver.function("solve")()
    return time.process_time() - start, len(solver.memory) / 1e6


def _build_seconds(netlist: Netlist) -> float:
    start = time.perf_counter()
    netlist.compile()
    return time.perf_counter() - start
