"""From lines to checked commands."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from yahtzee_fpga.plumbing.errors import UsageError, quoted, unknown
from yahtzee_hdl import Rules
from yahtzee_hdl.rules import DICE

from ..simulated import MAX_WAIT_S
from ..view import CATEGORIES, FLASHERS

__all__ = ["PRESSES", "SETTINGS", "Command", "parse", "whole_number"]

SETTINGS = ("rules", "seed")
PRESSES = ("left", "right", "select", "high-score", "on")

Words = Sequence[str]


class Command(NamedTuple):
    """A line's first word, its other words as values, and the line made tidy."""

    name: str
    values: tuple[Any, ...]
    text: str


def whole_number(word: str) -> int:
    if not re.fullmatch(r"[0-9]+", word):
        raise ValueError(f"{quoted(word)} is not a whole number from 0")
    return int(word)


def _choice(kind: str, choices: Iterable[str], word: str) -> str:
    if word not in choices:
        raise ValueError(unknown(kind, word, choices))
    return word


def _from_one(kind: str, highest: int, word: str) -> int:
    if word not in map(str, range(1, highest + 1)):
        raise ValueError(f"a {kind} is 1 to {highest}, not {quoted(word)}")
    return int(word)


_face = partial(_from_one, "face", 6)
_die = partial(_from_one, "die's position", DICE)
_category = partial(_choice, "category", CATEGORIES)


def _exactly(count: int, what: str, words: Words) -> Words:
    if len(words) != count:
        raise ValueError(f"{what}, but has {len(words)}")
    return words


def _duration(words: Words) -> float:
    text = " ".join(words)
    match = re.fullmatch(r"([0-9]+\.?[0-9]*|\.[0-9]+) ?(s|ms)", text)
    if not match:
        raise ValueError(f"wait takes a duration such as 31s, 1.5s or 200ms, not {quoted(text)}")
    seconds = float(match[1]) / (1000 if match[2] == "ms" else 1)
    if seconds > MAX_WAIT_S:
        raise ValueError(f"the longest wait is {MAX_WAIT_S}s, not {quoted(text)}")
    return seconds


_SETS: dict[str, Callable[[str], object]] = {
    "held": _die,
    "open": _category,
    "flashing": partial(_choice, "prompt", FLASHERS),
}
_SINGLES: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(["rolls", "score", "high-score", "roll-value", "sub-total"], whole_number),
    "arrow": _category,
    "asleep": lambda word: _choice("answer", ("yes", "no"), word) == "yes",
}


def _expectation(words: Words) -> tuple[str, object]:
    """The view's field, and what it should be."""
    if not words:
        raise ValueError("expect takes a key and a value, as in: expect score 24")
    key, values = _choice("key", ["dice", *_SETS, *_SINGLES], words[0]), words[1:]
    if not values:
        raise ValueError(f"expect {key} takes a value")
    none = list(values) == ["none"] and key != "asleep"
    wanted: object
    if key == "dice":
        wanted = () if none else tuple(map(_face, _exactly(DICE, "dice takes 5 faces", values)))
    elif key in _SETS:
        wanted = frozenset(() if none else map(_SETS[key], values))
    else:
        wanted = None if none else _SINGLES[key](*_exactly(1, f"{key} takes 1 value", values))
    return key.replace("-", "_"), wanted


def _values(name: str, words: Words) -> Iterable[object]:
    match name:
        case "rules":
            return [_choice("rule set", list(Rules), *_exactly(1, "rules takes 1 name", words))]
        case "seed":
            return [whole_number(*_exactly(1, "seed takes 1 number", words))]
        case "roll" if words:
            faces = _exactly(DICE, "roll takes 5 faces or none", words)
            return [None if word == "-" else _face(word) for word in faces]
        case "hold":
            if not words:
                raise ValueError("hold takes at least one die's position, 1 to 5")
            return map(_die, words)
        case "score":
            if "-".join(words) in CATEGORIES[6:] and len(words) > 1:
                raise ValueError(f"a category is one word: {'-'.join(words)}")
            return [_category(*_exactly(1, "score takes 1 category", words))]
        case "wait":
            return [_duration(words)]
        case "expect":
            return _expectation(words)
    return _exactly(0, f"{name} takes no value", words)


_NAMES = (*SETTINGS, "roll", "hold", *PRESSES, "score", "new-game", "reset", "wait", "expect")


@lru_cache(maxsize=1024)
def _command(line: str) -> Command | None:
    words = line.partition("#")[0].lower().replace(",", " ").split()
    if not words:
        return None
    name = _choice("command", _NAMES, words[0])
    return Command(name, tuple(_values(name, words[1:])), " ".join(words))


def parse(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, Command]]:
    """Each command with its line's number. Raises ``UsageError`` at the first bad line."""
    empty, started = True, False
    for number, line in lines:
        try:
            command = _command(line)
        except ValueError as error:
            raise UsageError(f"line {number}: {error}") from None
        if command is None:
            continue
        if command.name not in SETTINGS:
            started = True
        elif started:
            raise UsageError(f"line {number}: {command.name} must come before the first command")
        empty = False
        yield number, command
    if empty:
        raise UsageError("the script is empty: it has no command")
