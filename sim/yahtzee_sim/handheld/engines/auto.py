"""An engine that starts at once, and is compiled when a run turns out to be long."""

from collections.abc import Sequence
from contextlib import suppress

from yahtzee_fpga.plumbing.errors import YahtzeeError
from yahtzee_hdl import Rules

from ..device import Picture
from .base import Engine, Leg, cycles_of
from .compiled import CompiledEngine
from .python import PythonEngine

__all__ = ["LONG_RUN_S", "UpgradingEngine"]

#: The game time that takes the Python engine about as long as a first build.
LONG_RUN_S = 120


class UpgradingEngine(Engine):
    """The engines agree cycle for cycle, so the compiled one catches up by replaying the legs."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self._rules, self._seed = rules, seed
        self.inner: Engine = PythonEngine(rules, seed)
        self._past: list[Sequence[Leg]] | None = []

    def _run(self, legs: Sequence[Leg]) -> list[Picture]:
        if self._past is not None:
            if self.cycle + sum(leg.cycles for leg in legs) < cycles_of(LONG_RUN_S):
                self._past.append(legs)
            else:
                self._upgrade(self._past)
                self._past = None
        pictures = self.inner.run(legs)
        self.cycle, self.steady = self.inner.cycle, self.inner.steady
        return pictures

    def _upgrade(self, past: list[Sequence[Leg]]) -> None:
        with suppress(YahtzeeError):  # without the extra, it stays slow
            self.inner = CompiledEngine(self._rules, self._seed)
            for legs in past:
                self.inner.run(legs)
