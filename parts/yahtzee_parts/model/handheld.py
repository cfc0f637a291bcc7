"""A model of the handheld. It takes presses and waits, and says what the LCD should show."""

import random
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Self

from yahtzee_hdl.rules import AnyRules, HouseRules

from .scoring import CATEGORIES, UPPER, ScoreCard, is_automatic

__all__ = ["BUTTONS", "HOLDS", "HandheldModel", "View"]

HOLDS = ("hold-1", "hold-2", "hold-3", "hold-4", "hold-5")
BUTTONS = ("roll", *HOLDS, "left", "right", "select", "on", "high-score")

HIGH_SCORE_SECONDS = 2
SLEEP_SECONDS = 30


@dataclass(frozen=True)
class View:
    """What the LCD shows, and nothing else. A number that is not shown is None."""

    dice: tuple[int, ...] = ()
    held: tuple[int, ...] = ()
    rolls: int = 0
    open: tuple[str, ...] = ()
    arrow: str | None = None
    score: int | None = None
    high_score: int | None = None
    roll_value: int | None = None
    sub_total: int | None = None
    flashing: tuple[str, ...] = ()
    asleep: bool = True


class HandheldModel:
    """A scoreboard for a bench, which shares no logic with the gateware.

    A press takes no time here, and the dice stop at once. Only :meth:`wait` moves the clock.
    ``seed`` picks the faces that are not given to :meth:`press`.
    """

    def __init__(self, rules: AnyRules = "handheld", seed: int = 0) -> None:
        self.rules = HouseRules.of(rules)
        self._random = random.Random(seed)
        self.reset()

    def reset(self) -> None:
        """Pulse RESET."""
        self.high_score = 0
        self.new_game()

    def new_game(self) -> None:
        """Hold ON/NEW GAME long enough."""
        self.card = ScoreCard(self.rules)
        self.dice: list[int] = []
        self.held: frozenset[int] = frozenset()  # positions, from 1
        self.rolls = 0
        self.arrow: str | None = "aces"
        self.scoring = False
        self.bonus = False
        self.showing_high_score = False
        self.idle = 0.0  # seconds since the last press

    def copy(self) -> Self:
        """A copy that can be played on without changing this game."""
        twin = copy(self)
        twin.card = replace(self.card, entries=dict(self.card.entries))
        return twin

    @property
    def asleep(self) -> bool:
        return self.idle >= SLEEP_SECONDS

    @property
    def _rolls_left(self) -> bool:
        return self.rolls < self.rules.rolls

    def wait(self, seconds: float) -> None:
        self.idle += seconds
        if self.idle >= HIGH_SCORE_SECONDS:
            self.showing_high_score = False

    def press(self, button: str, faces: Sequence[int | None] | None = None) -> None:
        """A short press of one of ``BUTTONS``. If it rolls, the dice that are not held come up as
        ``faces``, where None is a random face."""
        if button not in BUTTONS:
            raise ValueError(f"button must be one of {', '.join(BUTTONS)}, not {button!r}")
        if self.asleep:
            if button in ("on", "roll"):
                self.idle = 0.0
            return
        self.idle = 0.0
        self.showing_high_score = button == "high-score"
        if self.arrow is None or button in ("on", "high-score"):
            return

        if button == "roll":
            if self.scoring:
                self.scoring = not self._rolls_left
            elif len(self.held) < 5:
                self._roll(faces or [None] * 5)
        elif self.rolls == 0:
            pass
        elif button in HOLDS:
            if self._rolls_left:
                self.scoring = False
                self.held ^= {HOLDS.index(button) + 1}
        elif not self.scoring:
            self._start_scoring()
        elif button == "select":
            self._enter(self.arrow)
        else:
            self._step(self.card.allowed(self.dice), 1 if button == "right" else -1)

    def view(self) -> View:
        """What the LCD shows."""
        if self.asleep:
            return View()
        roll_value = (
            self.card.points(self.dice, self.arrow) if self.scoring and self.arrow else None
        )
        return View(
            dice=tuple(self.dice),
            held=tuple(sorted(self.held)),
            rolls=self.rolls,
            open=tuple(self.card.unfilled),
            arrow=self.arrow,
            score=None if self.showing_high_score else self.card.total,
            high_score=self.high_score if self.showing_high_score else None,
            roll_value=roll_value,
            sub_total=self.card.upper_sum + (roll_value or 0) * (self.arrow in UPPER),
            flashing=tuple(sorted(self._flashing())),
            asleep=False,
        )

    def _flashing(self) -> set[str]:
        if self.card.complete:
            prompts = {"game-over"}
        elif self.rolls == 0:
            prompts = {"roll"}
        elif self.scoring:
            prompts = {"arrow", "select", "roll" if self._rolls_left else "enter-score"}
        elif len(self.held) == 5:
            prompts = {"hold", "select"}
        else:
            prompts = {"hold", "select", "roll"}
        if self.rolls and self.card.joker(self.dice):
            prompts.add("joker")
        if self.bonus:
            prompts.add("bonus")
        return prompts

    def _roll(self, faces: Sequence[int | None]) -> None:
        self.dice = [
            self.dice[index] if index + 1 in self.held else face or self._random.randint(1, 6)
            for index, face in enumerate(faces)
        ]
        self.rolls += 1
        self.bonus = False
        if is_automatic(self.rules, self.dice, self.card.unfilled):
            self._enter("yahtzee")
        elif not self._rolls_left:
            self._start_scoring()

    def _start_scoring(self) -> None:
        self.scoring = True
        choices = self.card.allowed(self.dice)
        if self.arrow not in choices:
            self._step(choices, 1)

    def _step(self, choices: Collection[str], direction: int) -> None:
        """Move the arrow to the nearest of ``choices`` in a direction, wrapping."""
        start = CATEGORIES.index(self.arrow)
        path = (CATEGORIES[(start + direction * n) % 13] for n in range(1, 14))
        self.arrow = next(category for category in path if category in choices)

    def _enter(self, category: str) -> None:
        self.bonus = self.card.enter(self.dice, category) > 0
        self.scoring = False
        self.rolls = 0
        self.held = frozenset()
        if self.card.complete:
            self.arrow = None
            self.high_score = max(self.high_score, self.card.total)
        elif self.arrow not in self.card.unfilled:
            self._step(self.card.unfilled, 1)
