"""Linear-feedback shift registers, for dice and for timers."""

from collections.abc import Sequence
from functools import reduce
from operator import xor

from amaranth import Cat, Value

__all__ = ["shift", "shift_int"]


def shift(state: Value, taps: Sequence[int], count: int = 1) -> Value:
    """The state after ``count`` shifts. Tap ``n`` is the bit that entered ``n`` shifts ago.

    The feedback is XNOR, so all zeros is a good state, and all ones the one that never changes.
    ``count`` must be at most the lowest tap. Then no new bit depends on another, and they are all
    worked out side by side.
    """
    feedback = ~reduce(xor, (state[tap - count : tap] for tap in taps))
    return Cat(feedback, state[:-count])


def shift_int(state: int, taps: Sequence[int]) -> int:
    """One :func:`shift` of a Python integer, to work out constants."""
    feedback = 1 - sum(state >> (tap - 1) & 1 for tap in taps) % 2
    return (state << 1 | feedback) % (1 << max(taps))
