"""The figures of docs/coach.md."""

import hashlib

from yahtzee_hdl.coach.weights import Weights

from . import model
from .cards import EMPTY, Array, Entries
from .induction import solve


def fingerprint(seen: Array) -> str:
    """Of the worth that the coach sees in every card, which is all that its strength depends on."""
    return hashlib.sha256(seen.astype("<u2").tobytes()).hexdigest()[:8]


def table_row(rules: str) -> str:
    """Perfect play, the coach, what it gives up, the novice, and the weights' fingerprint."""
    entries, seen = Entries(rules), model.forecast(Weights.fitted(rules))
    perfect = float(solve(entries)[EMPTY])
    coach = model.mean_score(entries, seen)
    novice = model.mean_score(entries, model.forecast(None))
    figures = f"{perfect:.4f} | {coach:.3f} | {perfect - coach:.3f} | {novice:.2f}"
    return f"| `{rules}` | {figures} | `{fingerprint(seen)}` |"
