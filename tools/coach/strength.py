"""The figures of docs/coach.md."""

import hashlib

import numpy as np

from yahtzee_hdl import HouseRules
from yahtzee_hdl.coach.weights import Weights

from . import model
from .cards import Array, Entries
from .induction import solve

HOUSES = (
    HouseRules(base="official", rolls=2, full_house=30),
    HouseRules(base="official", upper_bonus=10),
    HouseRules(base="classic", upper_target=84),
)


def fingerprint(seen: Array) -> str:
    """Of the worth that the coach sees in every card, which is all that its strength depends on."""
    return hashlib.sha256(seen.astype("<u2").tobytes()).hexdigest()[:8]


def table_row(rules: HouseRules) -> str:
    """Perfect play; what the coach gives up in a game, in a turn on all cards and on the worst; the
    novice; and the weights' fingerprint."""
    entries = Entries(rules)
    seen, worth = model.forecast(entries, Weights.fitted(rules)), solve(entries)
    perfect = worth[entries.empty]
    game = perfect - model.mean_score(entries, seen)
    turns = model.losses(entries, seen, worth, np.concatenate(entries.rounds[:-1]))
    novice = model.mean_score(entries, model.forecast(entries, None))
    figures = f"{perfect:.4f} | {game:.3f} | {turns.mean():.3f} | {turns.max():.2f} | {novice:.2f}"
    return f"| `{rules}` | {figures} | `{fingerprint(seen)}` |"
