"""Near-perfect play; see docs/coach.md."""

from .ports import CoachPort

__all__ = ["CoachPort"]
