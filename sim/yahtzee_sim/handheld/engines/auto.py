"""An engine that starts at once, and is compiled when a run turns out to be long."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from yahtzee_hdl import Rules
from yahtzee_plumbing.errors import YahtzeeError

from ..device import Picture
from ..harness import CLOCK_HZ
from .base import Engine, Leg
from .compiled import CompiledEngine
from .python import PythonEngine

__all__ = ["LONG_RUN_CYCLES", "UpgradingEngine"]

T = TypeVar("T")

#: The cycles that take the Python engine about as long as a first build.
LONG_RUN_CYCLES = 16_000


class UpgradingEngine(Engine):
    """The engines agree cycle for cycle, so the compiled one catches up by replaying the calls."""

    def __init__(self, rules: Rules, seed: int, *, clock_hz: float = CLOCK_HZ) -> None:
        super().__init__(rules, False, clock_hz)
        self._seed = seed
        self.inner: Engine = PythonEngine(rules, seed, clock_hz=clock_hz)
        self.cycle = self.inner.cycle
        self._past: list[Callable[[Engine], object]] | None = []

    def _run(self, legs: Sequence[Leg]) -> list[Picture]:
        long = self.cycle + sum(leg.cycles for leg in legs) >= LONG_RUN_CYCLES
        if long and self._past is not None:
            self._upgrade(self._past)
            self._past = None
        return self._pass_on(lambda engine: engine._run(legs))

    def probe(self, inputs: Mapping[str, int], outputs: Sequence[str]) -> list[int]:
        return self._pass_on(lambda engine: engine.probe(inputs, outputs))

    def _load(self) -> None:
        self._pass_on(lambda engine: engine._load())

    def _pass_on(self, call: Callable[[Engine], T]) -> T:
        if self._past is not None:
            self._past.append(call)
        result = call(self.inner)
        self.cycle, self.steady = self.inner.cycle, self.inner.steady
        return result

    def _upgrade(self, past: list[Callable[[Engine], object]]) -> None:
        with suppress(YahtzeeError):  # without the extra, it stays slow
            self.inner = CompiledEngine(self.rules, self._seed, clock_hz=self.clock_hz)
            for call in past:
                call(self.inner)
