"""A game, on a board's pins."""

from collections import defaultdict

from amaranth import Cat, ClockSignal, Const, Elaboratable, Instance, Module, Signal, Value
from amaranth.build import Pins, Platform, Resource
from amaranth.lib import io, wiring
from amaranth.lib.cdc import FFSynchronizer

from ..clocks import GOWIN_OSCILLATOR, spread
from ..pins import Pin
from ..vendors.family import family_of
from ..vendors.hdmi import Hdmi
from .peripherals import Role
from .target import Target

__all__ = ["BoardTop"]


class BoardTop(Elaboratable):
    """Gives ``target``'s gateware its clock, and a pad for each of its wires."""

    def __init__(self, target: Target) -> None:
        self.target = target

    def elaborate(self, platform: Platform) -> Module:
        m = Module()
        target, pads = self.target, _Pads(m, platform)

        m.submodules.game = game = target.gateware()
        if source := target.clock_source:
            source.sync_domain(m, platform)
        elif platform.default_clk == GOWIN_OSCILLATOR:
            spread(m, ClockSignal())

        def port(name: str) -> Value:
            return Value.cast(getattr(game, name))

        inputs: dict[tuple[str, int], list[Value]] = defaultdict(list)
        socket = []
        for wire in target.wires:
            if wire.role is Role.HDMI:
                socket.append(wire.pin)
            elif wire.role is Role.TIED_HIGH:
                pads.drive(wire.pin, Const(1))
            elif wire.role is Role.PULLED_UP:
                pads.read(wire.pin)
            elif wire.role is Role.I2C:
                line = pads.buffer(wire.pin, "io")
                m.d.comb += [line.o.eq(0), line.oe.eq(port(f"{wire.port}_oe"))]
                if wire.port == "sda":
                    m.d.comb += port("sda_i").eq(line.i)
            elif wire.role is Role.COMMON:
                line = pads.buffer(wire.pin, "o")
                m.d.comb += [line.o.eq(port("com")[wire.bit]), line.oe.eq(port("com_oe")[wire.bit])]
            elif game.signature.members[wire.port].flow == wiring.In:
                inputs[wire.port, wire.bit].append(pads.read(wire.pin))
            else:
                pads.drive(wire.pin, port(wire.port)[wire.bit])
        for (name, bit), contacts in inputs.items():
            m.d.comb += port(name)[bit].eq(Cat(contacts).any())
        if isinstance(source, Hdmi):
            source.send(m, platform, port("tmds"), socket)
        return m


class _Pads:
    """Adds pins to the platform as they are asked for, and their buffers to ``m``."""

    def __init__(self, m: Module, platform: Platform) -> None:
        self.m, self.platform, self.family = m, platform, family_of(platform)

    def _request(self, pin: Pin, direction: str) -> io.SingleEndedPort:
        name = f"pin_{pin.site}"
        pins = Pins(pin.site, dir=direction, invert=pin.active_low)
        self.platform.add_resources([Resource(name, 0, pins, self.family.attrs(pin))])
        return self.platform.request(name, dir="-")

    def buffer(self, pin: Pin, direction: str) -> io.Buffer:
        self.m.submodules += (buffer := io.Buffer(direction, self._request(pin, direction)))
        return buffer

    def read(self, pin: Pin) -> Value:
        level = self.buffer(pin, "i").i
        return self._once_released(level) if pin.detachable else level

    def drive(self, pin: Pin, value: Value) -> None:
        if cell := self.family.output_cell:
            level = ~value if pin.active_low else value
            self.m.submodules += Instance(cell, i_I=level, o_O=self._request(pin, "o").io)
        else:
            self.m.d.comb += self.buffer(pin, "o").o.eq(value)

    def _once_released(self, level: Value) -> Value:
        """A missing button reads as pressed for ever, and would start the self-test."""
        closed, present = Signal(init=1), Signal()
        self.m.submodules += FFSynchronizer(level, closed, init=1)
        with self.m.If(~closed):
            self.m.d.sync += present.eq(1)
        return closed & present
