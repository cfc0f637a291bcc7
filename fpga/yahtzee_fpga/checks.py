"""Short errors for a wrong value in a board's file, and for a design that cannot be made."""

import gc
import reprlib
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from amaranth.build import ResourceError
from amaranth.hdl import UnusedElaboratable

from yahtzee_plumbing.errors import UsageError

__all__ = ["elaborating", "require"]


def require(holds: object, field: str, wanted: str, given: object) -> None:
    if not holds:
        shown = f"the class {given.__name__}" if isinstance(given, type) else reprlib.repr(given)
        raise ValueError(f"{field} takes {wanted}, not {shown}")


@contextmanager
def elaborating(action: str) -> Iterator[None]:
    """Turn a ``ValueError`` from the gateware into the one line "cannot ``action``: ...".

    Any error leaves half a design behind. That is freed here, where Amaranth's warning about each
    unused part can be silenced.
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
