"""A first-in, first-out queue in one block RAM."""

from amaranth import Module, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..lfsr import shift
from ..timing import TAPS

__all__ = ["Queue"]


class Queue(wiring.Component):
    """Holds ``DEPTH`` words, and drops any that come while it is full.

    It is smaller than Amaranth's ``SyncFIFOBuffered``. It does not count its words, and
    both its addresses are LFSRs: any order will do, if the reader's is the same as the writer's.

    Parameters
    ----------
    width : int

    Members
    -------
    i : In(stream.Signature(width, always_ready=True))
    o : Out(stream.Signature(width))
        A word comes out two clocks after it went in, at the soonest.
    """

    ADDRESS_BITS = 9
    #: The LFSR never reaches one address, and another stays empty, but the read port holds one more
    #: word.
    DEPTH = 2**ADDRESS_BITS - 1

    def __init__(self, width: int) -> None:
        self.width = width
        given = stream.Signature(width, always_ready=True)
        super().__init__({"i": In(given), "o": Out(stream.Signature(width))})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.words = words = Memory(shape=self.width, depth=2**self.ADDRESS_BITS, init=[])
        write, read, taps = words.write_port(), words.read_port(), TAPS[self.ADDRESS_BITS]

        head = Signal(self.ADDRESS_BITS)
        tail = Signal(self.ADDRESS_BITS)
        is_empty, is_full = head == tail, head == shift(tail, taps)
        m.d.comb += [
            write.addr.eq(tail),
            write.data.eq(self.i.payload),
            write.en.eq(self.i.valid & ~is_full),
            read.addr.eq(head),
            self.o.payload.eq(read.data),
        ]
        with m.If(write.en):
            m.d.sync += tail.eq(shift(tail, taps))
        with m.If(self.o.ready | ~self.o.valid):
            m.d.sync += self.o.valid.eq(~is_empty)
        m.d.comb += read.en.eq((self.o.ready | ~self.o.valid) & ~is_empty)
        with m.If(read.en):
            m.d.sync += head.eq(shift(head, taps))
        return m
