"""The two ways to simulate the handheld. They agree cycle for cycle."""

from yahtzee_parts.edition import AnyEdition, Edition
from yahtzee_plumbing.errors import UsageError, require_extra

from .base import Engine
from .compiled import CompiledEngine, handheld_netlist
from .python import PythonEngine

__all__ = ["ENGINES", "CompiledEngine", "Engine", "PythonEngine", "has_compiler", "open_engine"]

ENGINES = ("auto", "python", "compiled")


def has_compiler() -> bool:
    """Whether the ``compiled`` extra is installed."""
    try:
        require_extra("compiled", "ziglang", "wasmtime")
    except UsageError:
        return False
    return True


def open_engine(name: str, edition: AnyEdition, seed: int, *, real_time: bool = False) -> Engine:
    """``auto`` takes the compiled engine if its extra is installed, and a build that fails is then
    an error. A game in ``real_time`` does not wait for a build, unless it has a coach: the Python
    engine is too slow for that."""
    if name not in ENGINES:
        raise ValueError(f"engine must be one of {', '.join(ENGINES)}, not {name!r}")
    if name == "auto" and has_compiler():
        may_wait = Edition.of(edition).coach or not real_time
        name = "compiled" if may_wait or handheld_netlist(edition).cached() else "python"
    return (CompiledEngine if name == "compiled" else PythonEngine)(edition, seed)
