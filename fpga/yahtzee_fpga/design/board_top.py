"""A game, on a board's pins."""

from collections import defaultdict
from functools import cached_property

from amaranth import Cat, ClockSignal, Const, Elaboratable, Module, Signal, Value
from amaranth.build import Pins, Platform, Resource
from amaranth.lib import io, wiring
from amaranth.lib.cdc import FFSynchronizer

from yahtzee_hdl.io.buttons import SlideSwitch
from yahtzee_hdl.timing import Divider

from ..peripherals import PULLED_UP, TIED_HIGH
from ..pins import Pin, resource
from ..vendors import family_of
from ..vendors.clocking import global_buffer, runs_on_oscillator
from ..vendors.hdmi import Hdmi
from .target import Target

__all__ = ["BoardTop"]


class BoardTop(Elaboratable):
    """Gives ``target``'s gateware its clock, and a pad for each of its wires."""

    def __init__(self, target: Target) -> None:
        self.target = target

    def elaborate(self, platform: Platform) -> Module:
        m = Module()
        target, pads = self.target, _Pads(m, platform, self.target.clocks["game"])

        m.submodules.game = game = target.gateware()
        if source := target.clock_source:
            source.sync_domain(m, platform)
        elif runs_on_oscillator(platform):
            global_buffer(m, ClockSignal())

        ports = {name: Value.cast(getattr(game, name)) for name in game.signature.members}
        inputs: dict[tuple[str, int], list[Value]] = defaultdict(list)
        socket = []
        for wire in target.wires:
            port, bit, pin = wire.net.port, wire.net.bit, wire.pin
            if wire.peripheral is TIED_HIGH:
                pads.drive(pin, Const(1))
            elif wire.peripheral is PULLED_UP:
                pads.buffer(pin, "i")
            elif port == "tmds":
                socket.append(pin)
            elif port not in ports:  # open drain
                pad = pads.buffer(pin, "io")
                m.d.comb += [pad.o.eq(0), pad.oe.eq(ports[f"{port}_oe"][bit])]
                if f"{port}_i" in ports:
                    m.d.comb += ports[f"{port}_i"][bit].eq(pad.i)
            elif f"{port}_oe" in ports:  # tri-state
                pad = pads.buffer(pin, "o")
                m.d.comb += [pad.o.eq(ports[port][bit]), pad.oe.eq(ports[f"{port}_oe"][bit])]
            elif game.signature.members[port].flow == wiring.In:
                inputs[port, bit].append(pads.read(pin, wire.net.press_s))
            else:
                pads.drive(pin, ports[port][bit])
        for (port, bit), contacts in inputs.items():
            m.d.comb += ports[port][bit].eq(Cat(contacts).any())
        if isinstance(source, Hdmi):
            source.send(m, platform, ports["tmds"], socket)
        if pads.family.lights_spare_leds:
            wired = {wire.pin.site for wire in target.wires}
            for pin in resource(platform, "led"):
                if pin.site not in wired and not pin.active_low:
                    pads.drive(pin, Const(0))
        return m


class _Pads:
    """Adds pins to the platform as they are asked for, and their buffers to ``m``."""

    def __init__(self, m: Module, platform: Platform, clock_hz: float) -> None:
        self.m, self.platform, self.family = m, platform, family_of(platform)
        self.clock_hz = clock_hz

    def _request(self, pin: Pin, direction: str) -> io.SingleEndedPort:
        name = f"pin_{pin.site}"
        pins = Pins(pin.site, dir=direction, invert=pin.active_low)
        self.platform.add_resources([Resource(name, 0, pins, self.family.attrs(pin))])
        return self.platform.request(name, dir="-")

    def buffer(self, pin: Pin, direction: str) -> io.Buffer:
        self.m.submodules += (buffer := io.Buffer(direction, self._request(pin, direction)))
        return buffer

    def read(self, pin: Pin, press_s: float) -> Value:
        level = self.buffer(pin, "i").i
        if pin.slide:
            self.m.submodules += (switch := SlideSwitch(press_s))
            self.m.d.comb += [switch.position.eq(level), switch.tick.eq(self._switch_tick)]
            return Value.cast(switch.button)
        return self._once_released(level) if pin.detachable else level

    def drive(self, pin: Pin, value: Value) -> None:
        self.family.drive(self.m, self._request(pin, "o"), value)

    @cached_property
    def _switch_tick(self) -> Value:
        self.m.submodules += (divider := Divider(round(self.clock_hz / SlideSwitch.TICK_HZ)))
        return Value.cast(divider.strobe)

    def _once_released(self, level: Value) -> Value:
        """Ignore the button until it has been released once. A missing button always reads as
        pressed, and that would start the self-test."""
        closed, present = Signal(init=1), Signal()
        self.m.submodules += FFSynchronizer(level, closed, init=1)
        with self.m.If(~closed):
            self.m.d.sync += present.eq(1)
        return closed & present
