"""The save format: the fields, and how each is written as JSON and as one port of the harness.

A field's range is checked here. Whether the fields fit together, and fit the rules, is
for backdoor.py to say.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Self

from yahtzee_hdl.rules import DICE, FACE, MOST_ROLLS, MOST_SCORE, MOST_UPPER

from ..review.choices import MOST_CHOICES, Choice
from ..view import CATEGORIES

__all__ = ["FIELDS", "SAVE_PHASES", "SCHEMA", "VERSION", "Save"]

VERSION = 2
SAVE_PHASES = ("between-turns", "rolling", "rolled", "scoring", "seeking-left")


def _index(value: object, choices: tuple[object, ...]) -> int:
    """JSON's 1, 1.0 and true are three different values, which Python takes for one."""
    for index, choice in enumerate(choices):
        if type(value) is type(choice) and value == choice:
            return index
    raise ValueError


@dataclass(frozen=True)
class Number:
    kind: ClassVar = "number"
    max: int

    @property
    def width(self) -> int:
        return self.max.bit_length()

    def pack(self, value: object) -> int:
        if type(value) is not int or not 0 <= value <= self.max:
            raise ValueError
        return value

    def unpack(self, bits: int) -> int:
        return bits


@dataclass(frozen=True)
class Flag:
    kind: ClassVar = "flag"
    width: ClassVar = 1

    def pack(self, value: object) -> int:
        return _index(value, (False, True))

    def unpack(self, bits: int) -> bool:
        return bool(bits)


@dataclass(frozen=True)
class OneOf:
    """One of some names; its port holds the index."""

    kind: ClassVar = "oneOf"
    of: tuple[object, ...]

    @property
    def width(self) -> int:
        return (len(self.of) - 1).bit_length()

    def pack(self, value: object) -> int:
        return _index(value, self.of)

    def unpack(self, bits: int) -> object:
        return self.of[bits]


@dataclass(frozen=True)
class Set:
    """A list without repeats; its port has a bit for each possible item."""

    kind: ClassVar = "set"
    of: tuple[object, ...]

    @property
    def width(self) -> int:
        return len(self.of)

    def pack(self, value: object) -> int:
        if not isinstance(value, list):
            raise ValueError
        bits = {1 << _index(item, self.of) for item in value}
        if len(bits) < len(value):
            raise ValueError
        return sum(bits)

    def unpack(self, bits: int) -> list[object]:
        return [item for index, item in enumerate(self.of) if bits >> index & 1]


@dataclass(frozen=True)
class List:
    """A fixed count of numbers; the first is lowest in its port."""

    kind: ClassVar = "list"
    length: int
    bits: int
    max: int

    @property
    def width(self) -> int:
        return self.length * self.bits

    def pack(self, value: object) -> int:
        if not isinstance(value, list) or len(value) != self.length:
            raise ValueError
        return sum(Number(self.max).pack(n) << self.bits * at for at, n in enumerate(value))

    def unpack(self, bits: int) -> list[int]:
        return [(bits >> self.bits * at) % (1 << self.bits) for at in range(self.length)]


FIELDS: dict[str, Number | Flag | OneOf | Set | List] = {
    "phase": OneOf(SAVE_PHASES),
    "dice": List(DICE, FACE, max=6),
    "held": Set(tuple(range(1, DICE + 1))),
    "rolls": Number(MOST_ROLLS),
    "open": Set(CATEGORIES),
    "arrow": OneOf(CATEGORIES),
    "score": Number(MOST_SCORE),
    "upper": Number(MOST_UPPER),
    "has_fifty": Flag(),
    "bonus": Flag(),
    "high_score": Number(MOST_SCORE),
    "asleep": Flag(),
}

#: :data:`FIELDS` as JSON, for the page.
SCHEMA = {
    "version": VERSION,
    "fields": {name: {"kind": field.kind, **asdict(field)} for name, field in FIELDS.items()},
}


@dataclass(frozen=True)
class Save:
    """A game, as the value of each field's port."""

    rules: str  # their name
    ports: Mapping[str, int]
    choices: tuple[Choice, ...] = ()  # for its review

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> Self:
        """Raises ``ValueError``, with the reason, unless every field is there and in range."""
        if type(version := document.get("version")) is not int or not 1 <= version <= VERSION:
            raise ValueError(f"its version is not 1 to {VERSION}")
        if set(document) != {"version", "rules", *FIELDS, *["choices"] * (version > 1)}:
            raise ValueError("a field is missing or unknown")
        if not isinstance(document["rules"], str):
            raise ValueError("its rules are unknown")
        ports = {}
        for name, field in FIELDS.items():
            try:
                ports[name] = field.pack(document[name])
            except ValueError:
                raise ValueError(f"{name} is out of range") from None
        return cls(document["rules"], ports, _choices(document.get("choices", [])))

    def to_json(self) -> dict[str, Any]:
        fields = {name: field.unpack(self.ports[name]) for name, field in FIELDS.items()}
        choices = [choice.to_json() for choice in self.choices]
        return {"version": VERSION, "rules": self.rules, **fields, "choices": choices}

    def but(self, **fields: object) -> Self:
        """The same save with some fields changed. They are given as in JSON."""
        return self.from_json(self.to_json() | fields)

    @property
    def high_score(self) -> int:
        return self.ports["high_score"]


def _choices(given: object) -> tuple[Choice, ...]:
    with suppress(ValueError):
        if isinstance(given, list) and len(given) <= MOST_CHOICES:
            return tuple(map(Choice.from_json, given))
    raise ValueError("choices is out of range")
