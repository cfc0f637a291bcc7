from amaranth import Module
from amaranth.lib.memory import Memory

from tests.hdl.simulation import drive, pulse, simulate
from yahtzee_hdl.io.memories import avoid_collisions


def test_a_read_waits_out_a_write():
    m = Module()
    m.submodules.memory = memory = Memory(shape=8, depth=2, init=[5, 6])
    write, read = memory.write_port(), memory.read_port()
    avoid_collisions(m, write, read)

    @simulate(m)
    async def _(ctx):
        await ctx.tick()
        drive(ctx, write, addr=1, data=7)
        ctx.set(read.addr, 1)
        await pulse(ctx, write.en)
        assert ctx.get(read.data) == 5
        await ctx.tick()
        assert ctx.get(read.data) == 7
