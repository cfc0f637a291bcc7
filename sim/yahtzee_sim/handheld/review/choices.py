"""A review and its choices, as programs get them. docs/reference/review.md describes the fields."""

from dataclasses import dataclass

__all__ = ["Choice", "Review"]


@dataclass(frozen=True)
class Choice:
    """A reroll or an entry, with the best move and the difference between them."""

    turn: int
    rolls: int
    dice: tuple[int, ...]
    move: str
    best: str
    cost: float
    hinted: bool = False


@dataclass(frozen=True)
class Review:
    """A game so far. For a finished game, ``score`` is ``mean - given_up + luck``."""

    score: int = 0
    choices: tuple[Choice, ...] = ()
    given_up: float = 0
    dearest: tuple[Choice, ...] = ()
    mean: float = 0
    luck: float | None = None
