"""The two ways to simulate the handheld. They agree cycle for cycle."""

from contextlib import suppress

from yahtzee_hdl import Rules
from yahtzee_plumbing.errors import YahtzeeError

from ..harness import CLOCK_HZ
from .auto import LONG_RUN_CYCLES, UpgradingEngine
from .base import Engine
from .compiled import CompiledEngine, handheld_netlist
from .python import PythonEngine

__all__ = ["ENGINES", "Engine", "PythonEngine", "open_engine"]

ENGINES = ("auto", "python", "compiled")


def open_engine(
    name: str,
    rules: Rules,
    seed: int,
    *,
    coach: bool = False,
    clock_hz: float = CLOCK_HZ,
    game_time: float = 0,
    real_time: bool = False,
) -> Engine:
    """``auto`` takes the compiled engine if it is built, or once a run is long enough to repay the
    build; ``game_time`` is the seconds that are known to come. With a coach it builds at once, as
    one hint repays that. Otherwise, in ``real_time`` it never builds."""
    if name not in ENGINES:
        raise ValueError(f"engine must be one of {', '.join(ENGINES)}, not {name!r}")
    if name == "compiled":
        return CompiledEngine(rules, seed, coach=coach, clock_hz=clock_hz)
    if name == "auto":
        with suppress(YahtzeeError):  # the extra is missing, or a tool does not work
            repays = coach or game_time * clock_hz > LONG_RUN_CYCLES
            if repays or handheld_netlist(rules, clock_hz=clock_hz).cached():
                return CompiledEngine(rules, seed, coach=coach, clock_hz=clock_hz)
            if not real_time:
                return UpgradingEngine(rules, seed, clock_hz=clock_hz)
    return PythonEngine(rules, seed, coach=coach, clock_hz=clock_hz)
