"""Small designs to compile."""

from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out


class Delay(wiring.Component):
    """Reads back what was written, a cycle later, through a memory."""

    value: In(32, init=0xFFFFFFFF)
    late: Out(32)

    def elaborate(self, platform):
        m = Module()
        m.submodules.memory = memory = Memory(shape=32, depth=2, init=[])
        write, read = memory.write_port(), memory.read_port(domain="comb")
        m.d.comb += [write.data.eq(self.value), write.en.eq(1), self.late.eq(read.data)]
        return m
