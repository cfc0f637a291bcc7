"""Near-perfect play; see docs/coach.md."""

from .ports import CoachPort
from .top import MOST_CLOCKS, MOST_CLOCKS_AGAIN, Coach, chosen_coach

__all__ = ["MOST_CLOCKS", "MOST_CLOCKS_AGAIN", "Coach", "CoachPort", "chosen_coach"]
