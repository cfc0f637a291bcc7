"""A part's pins as those of the design around it."""

from collections.abc import Iterable

from amaranth import Module
from amaranth.lib import wiring

__all__ = ["bring_out"]


def bring_out(m: Module, inner: object, outer: wiring.Component, names: Iterable[str]) -> None:
    """Join each of ``names`` on ``inner`` to the port of that name on ``outer``.

    ``wiring.connect`` wants every member on both sides, and a top has the pins of several parts.
    """
    for name in names:
        ours, theirs = getattr(outer, name), getattr(inner, name)
        is_input = outer.signature.members[name].flow == wiring.In
        m.d.comb += theirs.eq(ours) if is_input else ours.eq(theirs)
