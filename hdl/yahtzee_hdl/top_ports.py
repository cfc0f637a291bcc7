"""Passing a component's pins out through the top that holds it."""

from collections.abc import Iterable

from amaranth import Module
from amaranth.lib import wiring

__all__ = ["forward_ports"]


def forward_ports(m: Module, inner: object, outer: wiring.Component, names: Iterable[str]) -> None:
    """Wire each of ``names`` on ``inner`` to the port of that name on ``outer``.

    It is for a top that takes all the pins of a plugged-in display or video stage as its own. The
    top cannot write ``.eq`` for pins that it does not know, and ``wiring.connect`` refuses two
    sides that have other members too.
    """
    for name in names:
        ours, theirs = getattr(outer, name), getattr(inner, name)
        is_input = outer.signature.members[name].flow == wiring.In
        m.d.comb += theirs.eq(ours) if is_input else ours.eq(theirs)
