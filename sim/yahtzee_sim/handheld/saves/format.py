"""The save format, as data: each field, and how it is written in JSON and on a port of the harness.

The page gets these tables as ``SCHEMA``. They give each field's type and range. backdoor.py checks
that the fields fit together, and fit the rules.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Any, NamedTuple, Self

from yahtzee_hdl import Category
from yahtzee_hdl.rules import DICE, MOST_ROLLS, MOST_SCORE, MOST_UPPER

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
#: Who makes a move. A move by the coach is a hint, and one by the rules is the automatic entry.
MOVERS = ("player", "coach", "rules")
#: The longest list of records: a hint and a move after every roll.
MOST_RECORDS = 2 * MOST_ROLLS * len(CATEGORIES)

#: The value of each field's port, in the fields' order.
Ports = Mapping[str, int]


class Field(NamedTuple):
    """One item, a list of ``length`` items, or a set of items. A port holds each item's code.

    An item is one of ``choices``, and its code is its index. Without choices it is a number, and
    its code is ``scale`` times that, from 0 to ``most``. A list has its first item in the lowest
    bits. A set is a list without repeats in JSON, and has a bit for each choice on its port.
    """

    choices: tuple[object, ...] = ()
    most: int = 0
    scale: int = 1
    length: int = 0
    is_set: bool = False

    @property
    def item_bits(self) -> int:
        return (len(self.choices) - 1 if self.choices else self.most).bit_length()

    @property
    def width(self) -> int:
        return len(self.choices) if self.is_set else self.item_bits * (self.length or 1)

    def pack(self, value: object) -> int:
        """Raises ``ValueError`` for a value of another type, or out of range."""
        if not (self.length or self.is_set):
            return self._code(value)
        if isinstance(value, list):
            codes = [self._code(item) for item in value]
            if self.is_set and len(set(codes)) == len(codes):
                return sum(1 << code for code in codes)
            if len(codes) == self.length:
                return sum(code << self.item_bits * at for at, code in enumerate(codes))
        raise ValueError

    def unpack(self, bits: int) -> object:
        if self.is_set:
            return [item for code, item in enumerate(self.choices) if bits >> code & 1]
        if self.length:
            size = self.item_bits
            return [self._item((bits >> size * at) % (1 << size)) for at in range(self.length)]
        return self._item(bits)

    def _code(self, item: Any) -> int:
        # Types are compared too, because Python takes 1, 1.0 and True for the same value.
        if self.choices and type(item) is type(self.choices[0]):
            return self.choices.index(item)
        is_number = type(item) is int or (type(item) is float and self.scale > 1)
        if self.most and is_number and 0 <= self.scale * item <= self.most:
            return round(float(self.scale * item))
        raise ValueError

    def _item(self, code: int) -> object:
        return self.choices[code] if self.choices else code / self.scale if self.scale > 1 else code


Fields = dict[str, Field]

_FLAG = Field((False, True))
FIELDS: Fields = {
    "phase": Field(SAVE_PHASES),
    "dice": Field(most=6, length=DICE),
    "held": Field(tuple(range(1, DICE + 1)), is_set=True),
    "rolls": Field(most=MOST_ROLLS),
    "open": Field(CATEGORIES, is_set=True),
    "arrow": Field(CATEGORIES),
    "score": Field(most=MOST_SCORE),
    "upper": Field(most=MOST_UPPER),
    "has_fifty": _FLAG,
    "bonus": _FLAG,
    "high_score": Field(most=MOST_SCORE),
    "asleep": _FLAG,
}

#: A move is the game as it stood when ROLL or SELECT was pressed.
MOVE_FIELDS: Fields = {"by": Field(MOVERS)} | {
    name: FIELDS[name]
    for name in ("phase", "dice", "held", "rolls", "open", "arrow", "upper", "has_fifty")
}

_KEEPS = (keep for size in range(DICE) for keep in combinations_with_replacement("123456", size))
#: In the solver's order.
_MOVE_NAMES = (
    *(f"keep {' '.join(keep) or 'none'}" for keep in _KEEPS),
    *(f"score {category}" for category in CATEGORIES),
)
#: Version 2 kept each choice with an estimate of its cost, and without its card.
ESTIMATE_FIELDS: Fields = {
    "turn": Field(most=len(CATEGORIES)),
    "rolls": FIELDS["rolls"],
    "dice": FIELDS["dice"],
    "move": Field(_MOVE_NAMES),
    "best": Field(_MOVE_NAMES),
    "cost": Field(most=9999, scale=10),
    "hinted": _FLAG,
}

_LISTS = {"choices": ESTIMATE_FIELDS, "moves": MOVE_FIELDS}
#: The keys of each version. Version 2 added the first list, and version 3 the second.
_KEYS = {
    n: sorted(["version", "rules", *FIELDS, *[*_LISTS][: n - 1]]) for n in range(1, VERSION + 1)
}


def _described(fields: Fields) -> dict[str, object]:
    return {name: field._asdict() | {"bits": field.item_bits} for name, field in fields.items()}


#: The format as JSON, for the page.
SCHEMA = {
    "keys": _KEYS,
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
        if type(version := document.get("version")) is not int or version not in _KEYS:
            raise ValueError(f"its version is not 1 to {VERSION}")
        if sorted(document) != _KEYS[version]:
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
    """A damaged record is left out. The review then names the turn that lacks it."""
    records = []
    for record in given[:MOST_RECORDS] if isinstance(given, list) else ():
        if isinstance(record, dict) and record.keys() == fields.keys():
            with suppress(ValueError):
                records.append(_pack(fields, record))
    return tuple(records)
