# amaranth: UnusedElaboratable=no

import pytest
from amaranth import Fragment, Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.hdl.simulation import simulate
from yahtzee_hdl import Handheld
from yahtzee_hdl.top_ports import forward_ports, join, members_of


class Inverter(wiring.Component):
    given: In(4)
    inverse: Out(4)
    other: Out(1)

    def elaborate(self, platform):
        m = Module()
        m.d.comb += self.inverse.eq(~self.given)
        return m


Port = members_of(Inverter, "given", "inverse")


@pytest.mark.parametrize(("only", "inverse"), [((), 0b1100), (["inverse"], 0b1111)])
def test_join_connects_the_ports_members_or_only_some(only, inverse):
    m, port = Module(), Port.flip().create()
    m.submodules.inverter = inverter = Inverter()
    join(m, port, inverter, only=only)

    @simulate(m)
    async def _(ctx):
        ctx.set(port.given, 0b0011)
        assert ctx.get(port.inverse) == inverse


@pytest.mark.parametrize("members", [{"inverse": In(3)}, {"inverse": Out(4)}])
def test_join_refuses_a_wrong_shape_or_direction(members):
    with pytest.raises(wiring.ConnectionError):
        join(Module(), wiring.Signature(members).create(), Inverter())


def test_bring_out_follows_each_pins_direction():
    m, outer = Module(), Port.create()
    m.submodules.inverter = inverter = Inverter()
    forward_ports(m, inverter, outer, Port.members)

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
