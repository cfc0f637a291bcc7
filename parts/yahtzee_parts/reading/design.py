"""The result of reading a part, which has the same form for every language."""

from typing import NamedTuple

__all__ = ["Design", "Unfit"]


class Design(NamedTuple):
    """A part before synthesis.

    Attributes
    ----------
    rtlil : str
        The design in Yosys's own format.
    has_x : bool
        Its language has X, so a register with no initial value is unknown.
    mismatches : tuple
        A message for each place where simulation and synthesis would differ.
    warnings : tuple
        Messages about legal code that often causes a fault, with the most likely cause first.
    """

    rtlil: str
    has_x: bool = True
    mismatches: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


class Unfit(ValueError):
    """Why a part cannot be used. ``place`` is a file and a line, as in ``part0.v:12``, or empty."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
