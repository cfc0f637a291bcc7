"""The fitted numbers behind the worth of a card, from their files to the words of two ROMs.

A word of the network's ROM is a term::

    input (bits 15-11)   weight (bits 10-0), which is added if
    0 to 12              that category is open
    13                   YAHTZEE holds 50
    14 to 20             that bit of the need is 1: the points that the upper bonus still needs
    21                   always: it holds what a bias has no room for
    30, 31               always: it is the bias that begins a unit, which gives (30) or takes (31)

A word of the other is a correction, as an index into ``LEVELS``. Its address is::

    bits 10-5: the open upper categories      bits 4-0: the need modulo 32
"""

import tomllib
from importlib.resources import files
from typing import NamedTuple, Self

from amaranth import signed
from amaranth.lib import data

from ..rules import AnyRules, Category, HouseRules

__all__ = [
    "BIAS",
    "INPUTS",
    "LEVELS",
    "MOST_TERMS",
    "NEED_BITS",
    "TERM",
    "WEIGHT",
    "WEIGHT_FRACTION",
    "Unit",
    "Weights",
]

NEED_BITS = 7
INPUTS = (
    *(category.label for category in Category),
    "fifty",
    *(f"need-{1 << bit}" for bit in range(NEED_BITS)),
    "one",
)

WEIGHT_FRACTION = 3  # a weight is in eighths of a point
WEIGHT = signed(11)

TERM = data.StructLayout({"weight": WEIGHT, "input": 5})
BIAS = {+1: 30, -1: 31}  # by the unit's sign
MOST_TERMS = 255  # one block RAM, but for the address that an LFSR never reaches

#: A correction is one of these 16 weights. Most are small, so the steps grow with the size.
LEVELS = (-92, -62, -42, -28, -18, -11, -5, 0, 5, 11, 18, 28, 42, 60, 84, 116)


class Unit(NamedTuple):
    """``bias`` plus the weights of the inputs that are 1. The sum counts if it has ``sign``."""

    sign: int
    bias: int
    weights: dict[str, int]

    def scaled(self, factor: float) -> "Unit":
        weights = {name: round(factor * weight) for name, weight in self.weights.items()}
        return Unit(self.sign, round(factor * self.bias), weights)

    def terms(self) -> list[dict[str, int]]:
        weighed = [{"input": INPUTS.index(name), "weight": w} for name, w in self.weights.items()]
        return [{"input": BIAS[self.sign], "weight": self.bias}, *weighed]


class Weights(NamedTuple):
    """The network, in two parts.

    ``points`` estimate the points to come if there were no upper bonus. ``bonus`` and the 2,048
    ``corrections`` estimate what the chance of that bonus adds to them.
    """

    points: list[Unit]
    bonus: list[Unit]
    corrections: list[int]
    levels: tuple[int, ...] = LEVELS

    @classmethod
    def parse(cls, text: str) -> Self:
        """From the text that ``tools/coach`` writes."""
        found = tomllib.loads(text)
        points, bonus = (
            [Unit(unit.pop("sign"), unit.pop("bias"), unit) for unit in found[part]]
            for part in ("points", "bonus")
        )
        return cls(points, bonus, [int(digit, 16) for digit in "".join(found["corrections"])])

    @classmethod
    def fitted(cls, rules: AnyRules) -> "Weights":
        """Those that come with the package, for the upper bonus of ``rules``."""
        house = HouseRules.of(rules)
        file = files(__package__) / "fitted" / f"{house.rule_set}.toml"
        return cls.parse(file.read_text("utf-8")).for_bonus(house.upper_bonus)

    def for_bonus(self, upper_bonus: int) -> "Weights":
        """The fit is for the usual bonus. For another bonus, its part of the network is scaled in
        proportion."""
        factor = upper_bonus / HouseRules().upper_bonus
        levels = tuple(round(factor * level) for level in self.levels)
        return self._replace(bonus=[unit.scaled(factor) for unit in self.bonus], levels=levels)

    @property
    def points_terms(self) -> int:
        """How many of the terms make up ``points``, with the bias that ends its last unit."""
        return sum(len(unit.terms()) for unit in self.points) + 1

    def terms(self) -> list[dict[str, int]]:
        """The units one after the other, and a last bias to end them."""
        units = [*self.points, *self.bonus, Unit(+1, 0, {})]
        terms = [term for unit in units for term in unit.terms()]
        if len(terms) > MOST_TERMS:
            raise ValueError(f"the network has {len(terms)} terms, and the ROM holds {MOST_TERMS}")
        limit = 1 << WEIGHT.width - 1
        for term in terms:
            if term["weight"] not in range(-limit, limit):
                raise ValueError(f"a weight must be {-limit} to {limit - 1}, not {term['weight']}")
        return terms
