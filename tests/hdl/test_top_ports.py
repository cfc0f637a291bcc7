# amaranth: UnusedElaboratable=no

from amaranth import Fragment, Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.hdl.simulation import simulate
from yahtzee_hdl import Handheld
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


def test_a_subclass_of_an_extensible_component_annotates_its_own_members():
    class Buzzing(Handheld):
        buzzer: Out(1)

    top = Buzzing(self_test=True)
    assert {"btn_roll", "buzzer", "leds", "seg"} <= top.signature.members.keys()
    assert top.signature.is_compliant(top)
    Fragment.get(top, None)
