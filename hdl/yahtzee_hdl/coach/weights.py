"""The fitted numbers behind the worth of a card, from their files to the words of two ROMs.

A word of the network's ROM is a term::

    input (bits 15-11)   weight (bits 10-0), which is added if
    0 to 12              that category is open
    13                   YAHTZEE holds 50
    14 to 19             that bit of the upper sum is 1; it reads 63 once the upper bonus is earned
    20                   the upper bonus is earned
    21                   always: it holds what a bias has no room for
    30, 31               always: it is the bias that begins a unit, which gives (30) or takes (31)

A word of the other is a correction. Its address is::

    bits 10-5: the open upper categories      bits 4-0: the upper sum modulo 32
"""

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

INPUTS = (
    *(category.label for category in Category),
    "fifty",
    *(f"upper-{1 << bit}" for bit in range(6)),
    "bonus",
    "one",
)

WEIGHT_FRACTION = 3  # a weight is in eighths of a point
WEIGHT = signed(11)

TERM = data.StructLayout({"weight": WEIGHT, "input": 5})
BIAS = {+1: 30, -1: 31}  # by the unit's sign
MOST_TERMS = 256  # one block RAM

CORRECTION = unsigned(4)  # in whole points


class Unit(NamedTuple):
    """``bias`` plus the weights of the inputs that are 1. The sum counts if it has ``sign``."""

    sign: int
    bias: int
    weights: dict[str, int]


class Weights(NamedTuple):
    """A network, and 2,048 corrections to it."""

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
