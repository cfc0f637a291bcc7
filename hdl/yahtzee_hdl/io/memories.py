"""Block RAM without the logic that synthesis would add to it."""

from amaranth import Module
from amaranth.lib.memory import ReadPort, WritePort

__all__ = ["avoid_collisions"]


def avoid_collisions(m: Module, write: WritePort, *reads: ReadPort) -> None:
    """Have ``reads`` keep their data in a clock that writes.

    Amaranth promises the old word to a read that meets a write, and block RAM does not. Synthesis
    makes up for it with a LUT or two a bit, unless it can see that the two never meet.
    """
    m.d.comb += [read.en.eq(~write.en) for read in reads]
