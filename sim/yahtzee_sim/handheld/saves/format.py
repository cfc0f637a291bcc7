"""The save format: the fields, and how each is written as JSON and as one port of the harness.

A field's range is checked here. Whether the fields fit together, and fit the rules, is
for backdoor.py to say.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import combinations_with_replacement
from typing import Any, ClassVar, Self

from yahtzee_hdl import Category
from yahtzee_hdl.rules import DICE, FACE, MOST_ROLLS, MOST_SCORE, MOST_UPPER

__all__ = [
    "CATEGORIES",
    "ESTIMATE_FIELDS",
    "FIELDS",
    "MOVERS",
    "MOVE_FIELDS",
    "SAVE_PHASES",
    "SCHEMA",
    "VERSION",
    "Ports",
    "Save",
]

VERSION = 3
CATEGORIES = tuple(category.label for category in Category)
SAVE_PHASES = ("between-turns", "rolling", "rolled", "scoring", "seeking-left")
#: Who makes a move. The coach's is a hint, and that of the rules is the automatic entry.
MOVERS = ("player", "coach", "rules")
#: In a list: a hint and a move after every roll.
MOST_RECORDS = 2 * MOST_ROLLS * len(CATEGORIES)

#: The value of each field's port, in the fields' order.
Ports = Mapping[str, int]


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

    def unpack(self, bits: int) -> float:
        return bits


@dataclass(frozen=True)
class Tenths(Number):
    """A number with one decimal; its port holds tenths."""

    kind: ClassVar = "tenths"

    def pack(self, value: Any) -> int:
        if type(value) not in (int, float) or not 0 <= 10 * value <= self.max:
            raise ValueError
        return int(10 * value + 0.5)

    def unpack(self, bits: int) -> float:
        return bits / 10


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


Fields = dict[str, Number | Flag | OneOf | Set | List]

FIELDS: Fields = {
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

#: A move is the game as it stood when ROLL or SELECT was pressed.
MOVE_FIELDS: Fields = {"by": OneOf(MOVERS)} | {
    name: FIELDS[name]
    for name in ("phase", "dice", "held", "rolls", "open", "arrow", "upper", "has_fifty")
}

_KEEPS = (keep for size in range(DICE) for keep in combinations_with_replacement("123456", size))
#: In the solver's order.
_MOVE_NAMES = OneOf(
    (
        *(f"keep {' '.join(keep) or 'none'}" for keep in _KEEPS),
        *(f"score {category}" for category in CATEGORIES),
    )
)
#: Version 2 kept each choice with an estimate of its cost, and without its card.
ESTIMATE_FIELDS: Fields = {
    "turn": Number(len(CATEGORIES)),
    "rolls": FIELDS["rolls"],
    "dice": FIELDS["dice"],
    "move": _MOVE_NAMES,
    "best": _MOVE_NAMES,
    "cost": Tenths(9999),
    "hinted": Flag(),
}

#: The lists of records. Version 2 added the first, and version 3 the second.
_LISTS = {"choices": ESTIMATE_FIELDS, "moves": MOVE_FIELDS}


def _described(fields: Fields) -> dict[str, object]:
    return {name: {"kind": field.kind, **asdict(field)} for name, field in fields.items()}


#: The format as JSON, for the page.
SCHEMA = {
    "version": VERSION,
    "fields": _described(FIELDS),
    "lists": {name: _described(fields) for name, fields in _LISTS.items()},
    "mostRecords": MOST_RECORDS,
}


@dataclass(frozen=True)
class Save:
    """A game, and the records for its review."""

    rules: str  # their name
    ports: Ports
    estimates: tuple[Ports, ...] = ()
    moves: tuple[Ports, ...] = ()

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> Self:
        """Raises ``ValueError``, with the reason, unless every field is there and in range."""
        if type(version := document.get("version")) is not int or not 1 <= version <= VERSION:
            raise ValueError(f"its version is not 1 to {VERSION}")
        if set(document) != {"version", "rules", *FIELDS, *[*_LISTS][: version - 1]}:
            raise ValueError("a field is missing or unknown")
        if not isinstance(document["rules"], str):
            raise ValueError("its rules are unknown")
        lists = (_sound_records(fields, document.get(name)) for name, fields in _LISTS.items())
        return cls(document["rules"], _pack(FIELDS, document), *lists)

    def to_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "rules": self.rules,
            **_unpack(FIELDS, self.ports),
            "choices": [_unpack(ESTIMATE_FIELDS, record) for record in self.estimates],
            "moves": [_unpack(MOVE_FIELDS, record) for record in self.moves],
        }

    def but(self, **fields: object) -> Self:
        """The same save with some fields changed. They are given as in JSON."""
        return self.from_json(self.to_json() | fields)

    @property
    def high_score(self) -> int:
        return self.ports["high_score"]


def _pack(fields: Fields, values: Mapping[str, object]) -> Ports:
    ports = {}
    for name, field in fields.items():
        try:
            ports[name] = field.pack(values[name])
        except ValueError:
            raise ValueError(f"{name} is out of range") from None
    return ports


def _unpack(fields: Fields, ports: Ports) -> dict[str, object]:
    return {name: field.unpack(ports[name]) for name, field in fields.items()}


def _sound_records(fields: Fields, given: object) -> tuple[Ports, ...]:
    """A damaged record costs only itself. The review names the turn that lacks it."""
    records = []
    for record in given[:MOST_RECORDS] if isinstance(given, list) else ():
        if isinstance(record, dict) and record.keys() == fields.keys():
            with suppress(ValueError):
                records.append(_pack(fields, record))
    return tuple(records)
