"""The cache: a folder for results that take long to make, and can be made again."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

__all__ = ["cache_folder", "one_at_a_time"]


def cache_folder() -> Path:
    """``YAHTZEE_CACHE`` can name another folder. The folder may be missing or read-only."""
    return Path(os.environ.get("YAHTZEE_CACHE") or user_cache_path("amaranth-yahtzee"))


@contextmanager
def one_at_a_time(name: str) -> Iterator[None]:
    """Wait for any other process that is making ``name``. A read-only cache has no such lock."""
    with ExitStack() as stack:
        with suppress(OSError):
            (locks := cache_folder() / "locks").mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(locks / name))
        yield
