"""From lines to checked commands."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from yahtzee_hdl import HouseRules, Rules
from yahtzee_hdl.rules import DICE, FIGURES
from yahtzee_plumbing.errors import UsageError

from ..device import Button
from ..view import FLASHERS
from .words import (
    CATEGORY,
    Vocabulary,
    Words,
    duration,
    exactly,
    faces,
    number,
    positions,
    words_of,
)

__all__ = ["HINTED", "PRESS_COMMANDS", "SETTINGS", "Commands", "ScriptCommand", "parse"]

SETTINGS = ("rules", "seed")
#: The commands that only make a short press, with their buttons.
PRESS_COMMANDS = {
    "left": Button.LEFT,
    "right": Button.RIGHT,
    "select": Button.SELECT,
    "high-score": Button.HIGH_SCORE,
    "on": Button.NEW_GAME,
}

_ACTIONS = ("roll", "hold", *PRESS_COMMANDS, "hint", "score", "new-game", "reset", "wait")
_NUMBERS = ("rolls", "score", "high-score", "roll-value", "sub-total")

_COMMAND = Vocabulary("command", [*SETTINGS, *_ACTIONS, "expect"])
_KEY = Vocabulary("key", ["dice", "held", "open", "flashing", *_NUMBERS, "arrow", "asleep"])
_RULES = Vocabulary("rule set", Rules)
_FIGURE = Vocabulary("house rule", FIGURES)
_PROMPT = Vocabulary("prompt", FLASHERS)
_ANSWER = Vocabulary("answer", ["yes", "no"])


class ScriptCommand(NamedTuple):
    """A line's command, and its other words as values."""

    name: str
    values: tuple[Any, ...] = ()

    def __str__(self) -> str:
        """The line, as the docs spell it."""
        if self.name == "wait":
            return f"wait {self.values[0]:g}s"
        return " ".join([self.name, *(str(value or "-") for value in self.values)])


#: Commands, each with the number of its line.
Commands = Iterator[tuple[int, ScriptCommand]]

#: In a recording, this comment says that the presses before it came from a hint. It is a comment
#: so that any release can replay the recording. Only a review reads it.
HINTED = ScriptCommand("# hinted")


def _expectation(words: Words) -> tuple[str, object]:
    """The view's field, and what it should be."""
    if not words:
        raise ValueError("expect takes a key and a value, as in: expect score 24")
    key, words = _KEY.first(words)
    if not words:
        raise ValueError(f"expect {key} takes a value")
    none = list(words) == ["none"]
    wanted: object
    match key:
        case "dice":
            wanted = () if none else faces(f"dice takes {DICE} faces", words, dashes=False)
        case "held":
            wanted = frozenset(() if none else positions(words))
        case "open":
            wanted = frozenset(() if none else CATEGORY.each(words))
        case "flashing":
            wanted = frozenset(() if none else _PROMPT.each(words))
        case "arrow":
            wanted = None if none else CATEGORY.one(words)
        case "asleep":
            wanted = _ANSWER.one(words) == "yes"
        case _:
            wanted = None if none else number(key, words)
    return key.replace("-", "_"), wanted


def _rules(words: Words) -> HouseRules:
    """A rule set, and any house rules, as in: official, full-house=30, rolls=2."""
    base, words = _RULES.first(" ".join(words).replace("=", " ").split())
    figures = {}
    while words:
        name, words = _FIGURE.first(words)
        figures[name.replace("-", "_")], words = number(name, words[:1]), words[1:]
    return HouseRules(base=base, **figures)


def _values(name: str, words: Words) -> Iterable[object]:
    match name:
        case "rules":
            return [_rules(words)]
        case "seed":
            return [number(name, words)]
        case "roll" if words:
            return faces(f"roll takes {DICE} faces or none", words, dashes=True)
        case "hold":
            if not words:
                raise ValueError(f"hold takes at least one die's position, 1 to {DICE}")
            return positions(words)
        case "score":
            return [CATEGORY.one(words)]
        case "wait":
            return [duration(words)]
        case "expect":
            return _expectation(words)
    return exactly(0, f"{name} takes no value", words)


@lru_cache(maxsize=1024)
def _command(line: str) -> ScriptCommand | None:
    if not (words := words_of(line)):
        return HINTED if "".join(line.lower().split()) == "#hinted" else None
    name, words = _COMMAND.first(words)
    return ScriptCommand(name, tuple(_values(name, words)))


def parse(lines: Iterable[tuple[int, str]], *, coach: bool = False) -> Commands:
    """The commands of numbered lines. Raises ``UsageError`` at the first bad line."""
    empty, started = True, False
    for line_number, line in lines:
        try:
            if (command := _command(line)) is None:
                continue
            if command == HINTED and not started:
                continue
            if command.name in SETTINGS and started:
                raise ValueError(f"{command.name} must come before the first command")
            if command.name == "hint" and not coach:
                raise ValueError("hint needs the coach: add --coach")
        except ValueError as error:
            raise UsageError(f"line {line_number}: {error}") from None
        empty, started = False, command.name not in SETTINGS
        yield line_number, command
    if empty:
        raise UsageError("the script is empty: it has no command")
