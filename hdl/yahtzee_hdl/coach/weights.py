"""The fitted numbers behind the worth of a card, and the files that hold them."""

import tomllib
from importlib.resources import files
from typing import NamedTuple, Self

from amaranth import signed, unsigned

from ..rules import Category, Rules

__all__ = ["CORRECTION", "INPUTS", "WEIGHT", "WEIGHT_FRACTION", "Unit", "Weights"]

WEIGHT_FRACTION = 3  # a weight is in eighths of a point
WEIGHT = signed(11)
CORRECTION = unsigned(4)  # in whole points

#: What the network knows of a card, a bit each: the open categories, the 50, the bits of the upper
#: sum (capped at 63), and whether that has earned the 35.
INPUTS = (
    *(category.label for category in Category),
    "fifty",
    *(f"upper-{1 << bit}" for bit in range(6)),
    "bonus",
)


class Unit(NamedTuple):
    """``bias`` plus the weights of the inputs that are 1. The sum counts if it has ``sign``."""

    sign: int
    bias: int
    weights: dict[str, int]


class Weights(NamedTuple):
    """A network, and the corrections to it: by open upper categories, and upper sum modulo 32."""

    units: list[Unit]
    corrections: list[list[int]]

    @classmethod
    def parse(cls, text: str) -> Self:
        """From the text that ``tools/coach`` writes."""
        found = tomllib.loads(text)
        units = [Unit(unit.pop("sign"), unit.pop("bias"), unit) for unit in found["unit"]]
        return cls(units, [[int(digit, 16) for digit in row] for row in found["corrections"]])

    @classmethod
    def fitted(cls, rules: Rules | str) -> Self:
        """Those that come with the package."""
        return cls.parse(
            (files(__package__) / "fitted" / f"{Rules(rules)}.toml").read_text("utf-8")
        )
