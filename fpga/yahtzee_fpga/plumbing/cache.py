"""Where results are kept that can be made again."""

import os
from pathlib import Path

from platformdirs import user_cache_path

__all__ = ["cache_folder"]


def cache_folder() -> Path:
    """Where builds are kept; ``YAHTZEE_CACHE`` moves it. It may be missing or read-only."""
    return Path(os.environ.get("YAHTZEE_CACHE") or user_cache_path("amaranth-yahtzee"))
