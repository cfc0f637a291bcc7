"""A multiplexed LCD, driven straight from pins."""

from amaranth import Module, Mux, ResetInserter, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..timing import Divider

__all__ = [
    "COMMONS",
    "EIGHTHS",
    "LINES",
    "PHASES",
    "DeadTime",
    "GlassDriver",
    "GlassPins",
    "GlassPorts",
    "SegmentPort",
]

COMMONS = 4
LINES = 32
PHASES = 2 * COMMONS
EIGHTHS = 8  # of a phase: the unit of dead time

#: A display's contents, read like a memory and seen from the side that has them: ``segments``
#: answers ``common`` in the same clock. While ``blank``, nothing shows, whatever they hold.
SegmentPort = wiring.Signature(
    {"common": In(range(COMMONS)), "segments": Out(LINES), "blank": Out(1)}
)

#: The pins of the glass. A 0 in ``com_oe`` releases that common; at first none is released.
GlassPins = wiring.Signature(
    {"com": Out(COMMONS), "com_oe": Out(COMMONS, init=2**COMMONS - 1), "seg": Out(LINES)}
)

#: The members of every glass driver, ours or a user's. :class:`GlassDriver` says what they mean.
GlassPorts = wiring.Signature(
    {
        "segments": In(LINES),
        "blank": In(1),
        "phase": In(range(PHASES)),
        "pair_ends": In(1),
        "common": Out(range(COMMONS)),
        "com": Out(COMMONS),
        "com_oe": Out(COMMONS),
        "seg": Out(LINES),
    }
)


class GlassDriver(wiring.Component):
    """Four commons by 32 segment lines, at 1/2 bias.

    Each common is driven low for one phase and high for the next, and is otherwise released to
    the half supply of its two resistors. A segment line opposes the common for on, and follows it
    for off. The two phases cancel exactly, leaving no DC, provided that the segments change only
    between pairs. While blank, and from a reset until the first pair ends, every pin is low.

    Members
    -------
    common : Out(2)
    segments : In(32)
    blank : In(1)
        They read the picture, as in ``SegmentPort``.
    phase : In(3)
        Counts through the frame, 30 to 100 times a second. It must never stop.
    pair_ends : In(1)
        High in the last clock of each odd phase.
    com : Out(4)
    com_oe : Out(4)
        0 releases that common.
    seg : Out(32)
    """

    def __init__(self) -> None:
        super().__init__(GlassPorts)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        high, common = self.phase[0], self.phase[1:]
        m.d.comb += self.common.eq(common)

        driving = Signal()
        with m.If(self.pair_ends):
            m.d.sync += driving.eq(~self.blank)

        level = high & driving
        m.d.comb += [
            self.com_oe.eq(Mux(driving, 1 << common, -1)),
            self.com.eq(level.replicate(COMMONS)),
            self.seg.eq(Mux(driving, self.segments, 0) ^ level.replicate(LINES)),
        ]
        return m


class DeadTime(wiring.Component):
    """Lowers the voltages on the glass, by beginning each phase with 0 V across every segment.

    In the dead time every pin is driven to the phase's own level. If they were low in both phases,
    a released common would always drift up from 0 through its resistors, and that would leave DC.

    Parameters
    ----------
    clocks_a_phase : int
        At least 8. An eighth of it is rounded down.

    Members
    -------
    full : In(GlassPins)
        From a :class:`GlassDriver`.
    phase_ends : In(1)
        High in the last clock of each phase.
    dead : In(3)
        The dead time, in eighths of a phase. It may change only between pairs of phases.
    pins : Out(GlassPins)
        From registers, and so a clock later and free of glitches.
    """

    full: In(GlassPins)
    phase_ends: In(1)
    dead: In(range(EIGHTHS))
    pins: Out(GlassPins)

    def __init__(self, clocks_a_phase: int) -> None:
        self.clocks_an_eighth = clocks_a_phase // EIGHTHS
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        full, pins = self.full, self.pins

        divider = Divider(self.clocks_an_eighth)
        m.submodules.divider = ResetInserter(self.phase_ends)(divider)
        eighths = Signal.like(self.dead)  # it stops when the dead time is over
        is_dead = eighths != self.dead
        with m.If(self.phase_ends):
            m.d.sync += eighths.eq(0)
        with m.Elif(divider.strobe & is_dead):
            m.d.sync += eighths.eq(eighths + 1)

        m.d.sync += [pins.com.eq(full.com), pins.com_oe.eq(full.com_oe), pins.seg.eq(full.seg)]
        with m.If(is_dead):
            level = full.com[0]
            m.d.sync += [pins.com_oe.eq(-1), pins.seg.eq(level.replicate(LINES))]
        return m
