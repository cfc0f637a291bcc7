"""A clock that a board's file may set by hand."""

from dataclasses import dataclass

from .checks import require

__all__ = ["Ice40Pll"]


@dataclass(frozen=True, kw_only=True)
class Ice40Pll:
    """The settings of an iCE40's PLL, as ``icepll`` prints them.

    With ``pad``, the clock comes in on the PLL's own pin. Nothing else can then read that pin.
    """

    divr: int
    divf: int
    divq: int
    filter_range: int
    pad: bool = True

    def __post_init__(self) -> None:
        for name, top in {"divr": 15, "divf": 127, "divq": 7, "filter_range": 7}.items():
            value = getattr(self, name)
            fits = isinstance(value, int) and 0 <= value <= top
            require(fits, name, f"a whole number from 0 to {top}", value)
