"""Dividers and timers: every duration derives from the clock's frequency through these."""

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from .lfsr import shift, shift_int

__all__ = ["TAPS", "Divider", "Timer"]

#: Taps of a maximal LFSR of each width.
TAPS = {
    2: (2, 1),
    3: (3, 2),
    4: (4, 3),
    5: (5, 3),
    6: (6, 5),
    7: (7, 6),
    8: (8, 6, 5, 4),
    9: (9, 5),
    10: (10, 7),
    11: (11, 9),
    12: (12, 6, 4, 1),
    13: (13, 4, 3, 1),
    14: (14, 5, 3, 1),
    15: (15, 14),
    16: (16, 15, 13, 4),
    17: (17, 14),
    18: (18, 11),
    19: (19, 6, 2, 1),
    20: (20, 17),
    21: (21, 19),
}


class Divider(wiring.Component):
    """Passes on one strobe in every ``ratio``.

    Members
    -------
    tick : In(1)
        Left unconnected, it is every clock.
    strobe : Out(1)
        High together with each ``ratio``-th ``tick``.
    """

    tick: In(1, init=1)
    strobe: Out(1)

    def __init__(self, ratio: int) -> None:
        if ratio < 1:
            raise ValueError(f"ratio must be at least 1, not {ratio!r}")
        self.ratio = ratio
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        count = Signal(range(self.ratio))
        following = count + self.tick
        m.d.sync += count.eq(following)
        if self.ratio.bit_count() == 1:  # a power of two wraps by itself, with a carry
            m.d.comb += self.strobe.eq(following[len(count)])
        else:
            m.d.comb += self.strobe.eq(self.tick & (count == self.ratio - 1))
            with m.If(self.strobe):
                m.d.sync += count.eq(0)
        return m


class Timer(wiring.Component):
    """Expires ``ticks`` ticks after a restart or a reset, and stays expired.

    Only the last count matters, so the counts may come in any order: an LFSR takes one gate where a
    binary counter takes one a bit.

    Members
    -------
    tick : In(1)
    restart : In(1)
        Has priority over ``tick``.
    expired : Out(1)

    Attributes
    ----------
    count : Signal
        For saves; see :meth:`count_after`.
    """

    tick: In(1)
    restart: In(1)
    expired: Out(1)

    def __init__(self, ticks: int) -> None:
        longest = 2 ** max(TAPS) - 2
        if not 1 <= ticks <= longest:
            raise ValueError(f"ticks must be 1 to {longest}, not {ticks!r}")
        self.ticks = ticks
        self.count = Signal((ticks + 1).bit_length())
        super().__init__()

    def count_after(self, ticks: int) -> int:
        """What ``count`` holds that many ticks after a restart."""
        count = 0
        for _ in range(min(ticks, self.ticks)):
            count = shift_int(count, TAPS[len(self.count)])
        return count

    def elaborate(self, platform: object) -> Module:
        m = Module()

        count = self.count
        m.d.comb += self.expired.eq(count == self.count_after(self.ticks))
        with m.If(self.restart):
            m.d.sync += count.eq(0)
        with m.Elif(self.tick & ~self.expired):
            m.d.sync += count.eq(shift(count, TAPS[len(count)]))
        return m
