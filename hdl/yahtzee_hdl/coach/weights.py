"""The fitted numbers behind the worth of a card, from their files to the words of two ROMs."""

import tomllib
from importlib.resources import files
from typing import NamedTuple, Self

from amaranth import signed, unsigned
from amaranth.lib import data

from ..rules import Category, Rules

__all__ = [
    "BIAS",
    "CORRECTION",
    "INPUTS",
    "MOST_TERMS",
    "TERM",
    "WEIGHT",
    "WEIGHT_FRACTION",
    "Unit",
    "Weights",
]

#: What the network knows of a card, a bit each: the open categories, the 50, the bits of the upper
#: sum (63 once it has earned the 35), whether it has, and a 1 for what a bias cannot hold.
INPUTS = (
    *(category.label for category in Category),
    "fifty",
    *(f"upper-{1 << bit}" for bit in range(6)),
    "bonus",
    "one",
)

WEIGHT_FRACTION = 3  # a weight is in eighths of a point
WEIGHT = signed(11)

#: A weight and the number of its input. Two other numbers mark a bias, which starts a unit.
TERM = data.StructLayout({"weight": WEIGHT, "input": 5})
BIAS = {+1: 0b11110, -1: 0b11111}  # by the unit's sign
MOST_TERMS = 256  # one block RAM

CORRECTION = unsigned(4)  # in whole points


class Unit(NamedTuple):
    """``bias`` plus the weights of the inputs that are 1. The sum counts if it has ``sign``."""

    sign: int
    bias: int
    weights: dict[str, int]


class Weights(NamedTuple):
    """A network, and 2,048 corrections to it: by open upper categories, and upper sum modulo 32."""

    units: list[Unit]
    corrections: list[int]

    @classmethod
    def parse(cls, text: str) -> Self:
        """From the text that ``tools/coach`` writes."""
        found = tomllib.loads(text)
        units = [Unit(unit.pop("sign"), unit.pop("bias"), unit) for unit in found["unit"]]
        return cls(units, [int(digit, 16) for digit in "".join(found["corrections"])])

    @classmethod
    def fitted(cls, rules: Rules | str) -> Self:
        """Those that come with the package."""
        file = files(__package__) / "fitted" / f"{Rules(rules)}.toml"
        return cls.parse(file.read_text("utf-8"))

    def terms(self) -> list[dict[str, int]]:
        """The units one after the other, and a last bias to end them."""
        terms = []
        for unit in [*self.units, Unit(+1, 0, {})]:
            terms.append({"input": BIAS[unit.sign], "weight": unit.bias})
            terms += [{"input": INPUTS.index(i), "weight": w} for i, w in unit.weights.items()]
        if len(terms) > MOST_TERMS:
            raise ValueError(f"the network has {len(terms)} terms, and the ROM holds {MOST_TERMS}")
        limit = 1 << WEIGHT.width - 1
        for term in terms:
            if term["weight"] not in range(-limit, limit):
                raise ValueError(f"a weight must be {-limit} to {limit - 1}, not {term['weight']}")
        return terms
