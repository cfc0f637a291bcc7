"""The two ways to simulate the handheld. They agree cycle for cycle."""

from contextlib import suppress

from yahtzee_parts.edition import AnyEdition, Edition
from yahtzee_plumbing.errors import YahtzeeError

from .base import Engine
from .compiled import CompiledEngine, handheld_netlist
from .python import PythonEngine

__all__ = ["ENGINES", "CompiledEngine", "Engine", "PythonEngine", "open_engine"]

ENGINES = ("auto", "python", "compiled")


def open_engine(
    name: str,
    edition: AnyEdition,
    seed: int,
    *,
    real_time: bool = False,
) -> Engine:
    """``auto`` takes the compiled engine if its extra is installed. A game in ``real_time`` does
    not wait for its build, unless it has a coach, for which the Python engine is too slow."""
    if name not in ENGINES:
        raise ValueError(f"engine must be one of {', '.join(ENGINES)}, not {name!r}")
    if name == "compiled":
        return CompiledEngine(edition, seed)
    if name == "auto":
        with suppress(YahtzeeError):  # the extra is missing, or a tool does not work
            if Edition.of(edition).coach or not real_time or handheld_netlist(edition).cached():
                return CompiledEngine(edition, seed)
    return PythonEngine(edition, seed)
