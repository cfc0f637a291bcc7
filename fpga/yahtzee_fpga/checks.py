"""Refusing a wrong value or a fault in a user's Python file, and a design that cannot be made."""

import gc
import reprlib
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from amaranth.build import ResourceError
from amaranth.hdl import UnusedElaboratable

from yahtzee_plumbing.errors import UsageError

__all__ = ["elaborating", "explain", "require"]


def require(holds: object, field: str, wanted: str, given: object) -> None:
    if not holds:
        shown = f"the class {given.__name__}" if isinstance(given, type) else reprlib.repr(given)
        raise ValueError(f"{field} takes {wanted}, not {shown}")


@contextmanager
def elaborating(action: str) -> Iterator[None]:
    """Turns gateware's refusal into "cannot ``action``", and one line.

    Whatever stops the block leaves half a design behind, and Amaranth would warn of each part.
    """
    try:
        yield
    except BaseException as error:
        with warnings.catch_warnings(action="ignore", category=UnusedElaboratable):
            traceback.clear_frames(error.__traceback__)
            gc.collect()
        if isinstance(error, ValueError | ResourceError):
            raise UsageError(f"cannot {action}: {error}") from None
        raise


def explain(name: str, error: BaseException) -> str:
    """The last line that ran of the file ``name``, and what went wrong there."""
    frames = traceback.extract_tb(error.__traceback__)
    lines, cause = [frame.lineno for frame in frames if frame.filename == name], str(error)
    if isinstance(error, SyntaxError) and not lines:
        lines, cause = [error.lineno], error.msg
    where = f"{name}, line {lines[-1]}" if lines and lines[-1] else name
    return f"{where}: {type(error).__name__}: {' '.join(cause.split())}"
