# amaranth: UnusedElaboratable=no

from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.hdl.simulation import simulate
from yahtzee_hdl.top_ports import forward_ports


class Inverter(wiring.Component):
    given: In(4)
    inverse: Out(4)
    other: Out(1)

    def elaborate(self, platform):
        m = Module()
        m.d.comb += self.inverse.eq(~self.given)
        return m


def test_forward_ports_follows_each_pins_direction():
    m, outer = Module(), wiring.Signature({"given": In(4), "inverse": Out(4)}).create()
    m.submodules.inverter = inverter = Inverter()
    forward_ports(m, inverter, outer, outer.signature.members)

    @simulate(m)
    async def _(ctx):
        ctx.set(outer.given, 0b0110)
        assert ctx.get(outer.inverse) == 0b1001
