"""A script's values, read as people type them. Each reader raises ``ValueError`` with the cause."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from yahtzee_hdl.rules import DICE
from yahtzee_plumbing.errors import quoted, unknown

from ..view import CATEGORIES
from .simulated import MAX_WAIT_S

__all__ = [
    "CATEGORY",
    "Vocabulary",
    "Words",
    "duration",
    "exactly",
    "faces",
    "number",
    "positions",
    "whole_number",
    "words_of",
]

Words = Sequence[str]

# A comma separates words, except between digits, where it may be part of a number.
_WORD = re.compile(r"(?:[^\s,]|(?<=[0-9]),(?=[0-9]))+")
_DASHES = str.maketrans(dict.fromkeys("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "-"))
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+")
_DURATION = re.compile(r"([0-9]+[.,]?[0-9]*|\.[0-9]+) ?(ms|s|secs?|seconds?)")


def words_of(line: str) -> Words:
    """The words before any comment, in lower case."""
    return _WORD.findall(line.partition("#")[0].lower().translate(_DASHES))


def exactly(count: int, what: str, words: Words) -> Words:
    if len(words) != count:
        raise ValueError(f"{what}, but has {len(words)}")
    return words


class Vocabulary:
    """The names of one ``kind``. Spaces, hyphens and underscores in a name make no difference."""

    _LONGEST = len(("three", "of", "a", "kind"))

    def __init__(self, kind: str, names: Iterable[str], others: Mapping[str, str] = {}) -> None:
        self._kind, self._names = kind, list(names)
        spellings = {**{name: name for name in self._names}, **others}
        self._meanings = {self._run_together([key]): name for key, name in spellings.items()}

    @staticmethod
    def _run_together(words: Words) -> str:
        return re.sub("[-_ ]", "", "".join(words))

    def one(self, words: Words) -> str:
        """The name that all of ``words`` spell."""
        if (name := self._meanings.get(self._run_together(words))) is None:
            if not words:
                raise ValueError(f"the {self._kind} is missing: {', '.join(self._names)}")
            raise ValueError(unknown(self._kind, " ".join(words), self._names))
        return name

    def first(self, words: Words) -> tuple[str, Words]:
        """The longest name that ``words`` start with, and the words after it."""
        counts = range(min(self._LONGEST, len(words)), 1, -1)
        known = (n for n in counts if words[n - 1].strip("-") and self._spell_one(words[:n]))
        count = next(known, 1)
        return self.one(words[:count]), words[count:]

    def each(self, words: Words) -> Iterator[str]:
        words = _apart(words)
        while words:
            name, words = self.first(words)
            yield name

    def _spell_one(self, words: Words) -> bool:
        return self._run_together(words) in self._meanings


#: The categories by their names in scripts, on the LCD and on a paper card.
CATEGORY = Vocabulary(
    "category",
    CATEGORIES,
    {
        **{f"{face}{s}": CATEGORIES[face - 1] for face in range(1, 7) for s in ("", "s")},
        "ones": "aces",
        **dict.fromkeys(["3 of a kind", "3 same"], "three-of-a-kind"),
        **dict.fromkeys(["4 of a kind", "4 same"], "four-of-a-kind"),
        **dict.fromkeys(["5 of a kind", "five of a kind"], "yahtzee"),
        **dict.fromkeys(["sm", "sm straight"], "small-straight"),
        **dict.fromkeys(["lg", "lg straight"], "large-straight"),
    },
)


def whole_number(word: str) -> int:
    if not re.fullmatch(r"[0-9]+", word):
        raise ValueError(f"{quoted(word)} is not a whole number from 0")
    return int(word)


def number(what: str, words: Words) -> int:
    """One whole number, such as 1575 or 1,575."""
    (word,) = exactly(1, f"{what} takes 1 number", words)
    return whole_number(word.replace(",", "") if _THOUSANDS.fullmatch(word) else word)


def faces(what: str, words: Words, *, dashes: bool) -> tuple[int | None, ...]:
    """A hand, such as 6 6 6 2 3 or 66623. With ``dashes``, a dash is None."""
    hand = exactly(DICE, what, _digits(words))
    return tuple(None if dashes and word == "-" else _from_one("face", 6, word) for word in hand)


def positions(words: Words) -> tuple[int, ...]:
    """Dice by their places, such as 1 2 5 or 125."""
    return tuple(_from_one("die's position", DICE, word) for word in _digits(words))


def duration(words: Words) -> float:
    """A duration such as 1.5s or 200ms, in seconds."""
    text = " ".join(words)
    if not (match := _DURATION.fullmatch(text)):
        raise ValueError(f"wait takes a duration such as 31s, 1.5s or 200ms, not {quoted(text)}")
    amount, unit = match.groups()
    if _THOUSANDS.fullmatch(amount):
        readings = (amount.replace(",", mark) + unit for mark in ("", "."))
        raise ValueError(f"{quoted(text)} could be {' or '.join(readings)}: write one of those")
    seconds = float(amount.replace(",", ".")) / (1000 if unit == "ms" else 1)
    if seconds > MAX_WAIT_S:
        raise ValueError(f"the longest wait is {MAX_WAIT_S}s, not {quoted(text)}")
    return seconds


def _apart(words: Words) -> Words:
    return [piece for word in words for piece in word.split(",")]


def _digits(words: Words) -> Words:
    words = _apart(words)
    run_together = len(words) == 1 and re.fullmatch(f"[-0-9]{{,{DICE}}}", words[0])
    return list(words[0]) if run_together else words


def _from_one(kind: str, highest: int, word: str) -> int:
    if word not in map(str, range(1, highest + 1)):
        raise ValueError(f"a {kind} is 1 to {highest}, not {quoted(word)}")
    return int(word)
