"""A part as it has been read, in whatever language."""

from typing import NamedTuple

__all__ = ["Design", "Unfit"]


class Design(NamedTuple):
    """
    Attributes
    ----------
    rtlil : str
        For Yosys.
    has_x : bool
        Its language has X, so a register with no initial value is unknown.
    mismatches : tuple
        Each place where a simulator does otherwise than synthesis, and why.
    warnings : tuple
        What is legal, but a likely cause of a fault. The likeliest comes first.
    """

    rtlil: str
    has_x: bool = True
    mismatches: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


class Unfit(ValueError):
    """Why a part cannot be used. ``place`` is as the tools write it, ``part0.v:12``, or empty."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
