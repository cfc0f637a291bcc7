"""The two things that a top needs, and ``amaranth.lib.wiring`` does not do."""

from collections.abc import Iterable, Mapping

from amaranth import Module
from amaranth.lib import wiring

__all__ = ["Extensible", "forward_ports"]


class Extensible(wiring.Component):
    """A component with annotated members, and ``more`` that depend on its parameters.

    ``wiring.Component`` takes either annotations or a signature, and refuses both at once. A public
    top needs both: its pins depend on its display, and users subclass it and annotate their own.
    """

    def __init__(self, more: Mapping[str, wiring.Member]) -> None:
        super().__init__()
        self._whole = wiring.Signature({**super().signature.members, **more})
        for name, port in wiring.Signature(more).members.create(path=()).items():
            setattr(self, name, port)

    @property
    def signature(self) -> wiring.Signature:
        return self._whole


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
