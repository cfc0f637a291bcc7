"""The glass top that a board gets, compiled, with a voltmeter on its pins."""

from functools import cache

from tests.benches.voltmeter import Voltmeter
from yahtzee_hdl import GlassDriver, Handheld
from yahtzee_hdl.handheld.displays import AdjustableGlass
from yahtzee_hdl.handheld.ports import BUTTON_PINS
from yahtzee_sim.compiled import CompiledDesign, Netlist
from yahtzee_sim.handheld.device import BITS, lit_names
from yahtzee_sim.handheld.view import read_view

CLOCK_HZ = 4096  # the slowest that has a dead time


@cache
def _build():
    display = AdjustableGlass(GlassDriver(), clock_hz=CLOCK_HZ)
    return Netlist.of(Handheld(clock_hz=CLOCK_HZ, display=display, self_test=True)).build()


def set_buttons(design, buttons):
    """Drive each `btn_` port of a compiled top from the flags `buttons`."""
    ports = {}
    for number, (port, bit) in enumerate(BUTTON_PINS.values()):
        ports[port] = ports.get(port, 0) | (int(buttons) >> number & 1) << bit
    for port in ports.keys() & design.build.inputs:
        design.set(port, ports[port])


class Glass:
    def __init__(self):
        self.design, self.changes = CompiledDesign(_build()), []

    @property
    def now(self):
        return self.design.cycle / CLOCK_HZ

    def hold(self, buttons, seconds):
        set_buttons(self.design, buttons)
        rows = self.design.run(round(seconds * CLOCK_HZ), watch=["com", "com_oe", "seg"])
        self.changes += [(cycle / CLOCK_HZ, pins) for cycle, pins in rows]

    def press(self, button, then=0.1):
        self.hold(button, 0.05)
        self.hold(0, then)

    def press_contrast(self):
        for level in (1, 0):
            self.design.set("btn_contrast", level)
            self.hold(0, 0.05)

    @property
    def voltmeter(self):
        return Voltmeter(self.changes, self.now)

    @property
    def volts(self):
        """Each segment's RMS voltage in a frame of the last 35 ms."""
        return Voltmeter(self.changes[-64:], self.now).frame_rms(self.now - 0.035)

    @property
    def picture(self):
        """Lit is well above the lowest voltage, which some place without a segment always has."""
        volts = self.volts
        if volts.max() < 1.2 * volts.min():  # but in the self-test
            return 2**128 - 1
        return sum(1 << n for n, each in enumerate(volts) if each > 1.2 * volts.min())

    @property
    def dark(self):
        return BITS.keys() - lit_names(self.picture)

    @property
    def view(self):
        return read_view(self.picture, self.picture)

    @property
    def leds(self):
        return self.design.get("leds")
