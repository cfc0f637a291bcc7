"""A choice that the player made, and the review of a game's choices."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Self

from yahtzee_fpga.own import OwnParts
from yahtzee_hdl import HouseRules
from yahtzee_hdl.coach.keeps import ALL_FIVE
from yahtzee_hdl.rules import DICE, FACE, MOST_ROLLS

from ..view import CATEGORIES

__all__ = ["DEAREST", "MISTAKE", "MOST_CHOICES", "MOVE", "Choice", "Review", "is_rough"]

#: In points. The coach cannot tell a smaller cost from none.
MISTAKE = 0.5
#: How many of the dearest moves a review names.
DEAREST = 3
MOST_CHOICES = len(CATEGORIES) * MOST_ROLLS
MOVE = f"keep none|keep( [1-6]){{1,4}}|score ({'|'.join(CATEGORIES)})"


def _up_to(most: int, value: object) -> bool:
    return type(value) is int and 1 <= value <= most


@dataclass(frozen=True)
class Choice:
    """A reroll or an entry, beside the best move. docs/review.md describes the fields."""

    turn: int
    rolls: int
    dice: tuple[int, ...]
    move: str
    best: str
    cost: float
    hinted: bool = False

    @classmethod
    def from_ports(cls, judged: Mapping[str, int]) -> Self:
        """From the harness's ``Judged``."""
        dice = tuple(judged["dice"] >> FACE * die & 7 for die in range(DICE))

        def spelt(keep: int, category: int) -> str:
            if keep == ALL_FIVE:
                return f"score {CATEGORIES[category]}"
            kept = sorted(face for die, face in enumerate(dice) if keep >> die & 1)
            return f"keep {' '.join(map(str, kept)) or 'none'}"

        move, cost = spelt(judged["keep"], judged["category"]), judged["tenths"] / 10
        best = spelt(judged["best_keep"], judged["best_category"]) if cost else move
        return cls(judged["turn"], judged["rolls"], dice, move, best, cost, bool(judged["hinted"]))

    @classmethod
    def from_json(cls, given: Any) -> Self:
        """Raises ``ValueError`` unless it is one."""
        if not isinstance(given, dict) or given.keys() != {field.name for field in fields(cls)}:
            raise ValueError
        dice, cost = given["dice"], given["cost"]
        fits = (
            _up_to(len(CATEGORIES), given["turn"])
            and _up_to(MOST_ROLLS, given["rolls"])
            and isinstance(dice, list)
            and [_up_to(6, face) for face in dice] == [True] * DICE
            and all(re.fullmatch(MOVE, str(given[key])) for key in ("move", "best"))
            and type(cost) in (int, float)
            and 0 <= cost < 1000
            and type(given["hinted"]) is bool
        )
        if not fits:
            raise ValueError
        return replace(cls(**given), dice=tuple(dice))

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"dice": list(self.dice)}


@dataclass(frozen=True)
class Review:
    """A game so far, and whether its figures are only ``rough``."""

    score: int = 0
    choices: tuple[Choice, ...] = ()
    rough: bool = False

    @property
    def given_up(self) -> float:
        return round(sum(choice.cost for choice in self.choices), 1)

    @property
    def dearest(self) -> tuple[Choice, ...]:
        """Up to three mistakes, the dearest first."""
        mistakes = (choice for choice in self.choices if choice.cost > MISTAKE)
        return tuple(sorted(mistakes, key=lambda choice: -choice.cost)[:DEAREST])


def is_rough(rules: HouseRules, own: OwnParts) -> bool:
    """The coach's weights were fitted to the usual scoring."""
    return bool(rules.changes or own.scorer)
