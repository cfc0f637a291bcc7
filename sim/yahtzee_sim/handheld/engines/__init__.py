"""The two ways to simulate the handheld. They agree cycle for cycle."""

from contextlib import suppress

from yahtzee_fpga.plumbing.errors import YahtzeeError
from yahtzee_hdl import Rules

from .auto import LONG_RUN_S, UpgradingEngine
from .base import Engine
from .compiled import CompiledEngine, handheld_netlist
from .python import PythonEngine

__all__ = ["ENGINES", "Engine", "PythonEngine", "open_engine"]

ENGINES = ("auto", "python", "compiled")


def open_engine(
    name: str, rules: Rules, seed: int, *, game_time: float = 0, real_time: bool = False
) -> Engine:
    """``auto`` takes the compiled engine if it is built, or once a run is long enough to repay the
    build; ``game_time`` is the seconds that are known to come. In ``real_time`` it never builds."""
    if name not in ENGINES:
        raise ValueError(f"engine must be one of {', '.join(ENGINES)}, not {name!r}")
    if name == "compiled":
        return CompiledEngine(rules, seed)
    if name == "auto":
        with suppress(YahtzeeError):  # the extra is missing, or a tool does not work
            if game_time > LONG_RUN_S or handheld_netlist(rules).cached():
                return CompiledEngine(rules, seed)
            if not real_time:
                return UpgradingEngine(rules, seed)
    return PythonEngine(rules, seed)
