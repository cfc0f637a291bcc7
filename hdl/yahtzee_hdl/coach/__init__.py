"""Near-perfect play; see docs/coach.md."""

from .ports import CoachPort
from .top import MOST_CLOCKS, MOST_CLOCKS_AGAIN, Coach

__all__ = ["MOST_CLOCKS", "MOST_CLOCKS_AGAIN", "Coach", "CoachPort"]
