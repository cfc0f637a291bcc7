"""The handheld as its manual describes it: presses and waits in, the LCD's view out.

A press takes no time here, and the dice stop at once. Only `wait` moves the clock.
"""

import random

from yahtzee_sim.check.scoring import CATEGORIES, UPPER, ScoreCard, is_automatic

HOLDS = ("hold-1", "hold-2", "hold-3", "hold-4", "hold-5")
BUTTONS = ("roll", *HOLDS, "left", "right", "select", "on", "high-score")

HIGH_SCORE_SECONDS = 2
SLEEP_SECONDS = 30

BLANK = {
    "dice": [],
    "held": [],
    "rolls": 0,
    "open": [],
    "arrow": None,
    "score": None,
    "high_score": None,
    "roll_value": None,
    "sub_total": None,
    "flashing": [],
    "asleep": True,
}


class Handheld:
    """The model. `seed` picks the faces of the dice that `press` is not told about."""

    def __init__(self, rules="handheld", seed=0):
        self.rules = rules
        self._random = random.Random(seed)
        self.reset()

    def reset(self):
        self.high_score = 0
        self.new_game()

    def new_game(self):
        """Hold ON/NEW GAME long enough."""
        self.card = ScoreCard(self.rules)
        self.dice = []
        self.held = set()  # positions, from 1
        self.rolls = 0
        self.arrow = "aces"
        self.scoring = False
        self.bonus = False
        self.advised = False
        self.showing_high_score = False
        self.idle = 0.0  # seconds since the last press

    @property
    def asleep(self):
        return self.idle >= SLEEP_SECONDS

    def wait(self, seconds):
        self.idle += seconds
        if self.idle >= HIGH_SCORE_SECONDS:
            self.showing_high_score = False

    def press(self, button, faces=None, advice=None):
        """A short press. If it rolls, the dice come up as `faces`, where None is any face.

        With a coach there is also "hint". `advice` is the dice to keep, as bits, and a category.
        """
        assert button in (*BUTTONS, "hint"), button
        if self.asleep:
            if button in ("on", "roll"):
                self.idle = 0.0
            return
        self.idle = 0.0
        self.showing_high_score = button == "high-score"
        self.advised = False
        if self.card.complete or button in ("on", "high-score"):
            return

        if button == "roll":
            if self.scoring:
                self.scoring = self.rolls == 3
            elif len(self.held) < 5:
                self._roll(faces or [None] * 5)
        elif self.rolls == 0:
            pass
        elif button == "hint":
            self._follow(*advice)
        elif button in HOLDS:
            if self.rolls < 3:
                self.scoring = False
                self.held ^= {HOLDS.index(button) + 1}
        elif not self.scoring:
            self._start_scoring()
        elif button == "select":
            self._enter(self.arrow)
        else:
            self._step(self.card.allowed(self.dice), 1 if button == "right" else -1)

    def view(self):
        """What the LCD shows, as `yahtzee run --json` prints it. `flashing` is sorted."""
        if self.asleep:
            return dict(BLANK)
        roll_value = self.card.points(self.dice, self.arrow) if self.scoring else None
        preview = roll_value if self.scoring and self.arrow in UPPER else 0
        return {
            "dice": list(self.dice),
            "held": sorted(self.held),
            "rolls": self.rolls,
            "open": self.card.unfilled,
            "arrow": self.arrow,
            "score": None if self.showing_high_score else self.card.total,
            "high_score": self.high_score if self.showing_high_score else None,
            "roll_value": roll_value,
            "sub_total": self.card.upper_sum + preview,
            "flashing": sorted(self._flashing()),
            "asleep": False,
        }

    def _follow(self, keep, category):
        self.advised = True
        self.scoring = keep == 0b11111
        if self.scoring:
            self.arrow = category
        else:
            self.held = {die + 1 for die in range(5) if keep >> die & 1}

    def _flashing(self):
        if self.advised:
            return {"arrow", "select"} if self.scoring else {"roll"}
        if self.card.complete:
            prompts = {"game-over"}
        elif self.rolls == 0:
            prompts = {"roll"}
        elif self.scoring:
            prompts = {"arrow", "select", "enter-score" if self.rolls == 3 else "roll"}
        elif len(self.held) == 5:
            prompts = {"hold", "select"}
        else:
            prompts = {"hold", "select", "roll"}
        if self.rolls and self.card.joker(self.dice):
            prompts.add("joker")
        if self.bonus:
            prompts.add("bonus")
        return prompts

    def _roll(self, faces):
        self.dice = [
            self.dice[index] if index + 1 in self.held else face or self._random.randint(1, 6)
            for index, face in enumerate(faces)
        ]
        self.rolls += 1
        self.bonus = False
        if is_automatic(self.rules, self.dice, self.card.unfilled):
            self._enter("yahtzee")
        elif self.rolls == 3:
            self._start_scoring()

    def _start_scoring(self):
        self.scoring = True
        choices = self.card.allowed(self.dice)
        if self.arrow not in choices:
            self._step(choices, 1)

    def _step(self, choices, direction):
        """Move the arrow to the nearest of `choices` in a direction, wrapping."""
        start = CATEGORIES.index(self.arrow)
        path = (CATEGORIES[(start + direction * n) % 13] for n in range(1, 14))
        self.arrow = next(category for category in path if category in choices)

    def _enter(self, category):
        self.bonus = self.card.enter(self.dice, category) > 0
        self.scoring = False
        self.rolls = 0
        self.held = set()
        if self.card.complete:
            self.arrow = None
            self.high_score = max(self.high_score, self.card.total)
        elif self.arrow not in self.card.unfilled:
            self._step(self.card.unfilled, 1)
