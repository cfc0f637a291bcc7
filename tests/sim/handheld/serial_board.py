"""A simulated board, as its serial cable sees it."""

from functools import cache

from yahtzee_hdl.handheld.displays import SerialHandheld
from yahtzee_hdl.io.uart import BAUD
from yahtzee_sim.compiled import CompiledDesign, Netlist
from yahtzee_sim.serial.pins import UartPins

DIVISOR = 4
CLOCK_HZ = DIVISOR * BAUD  # the slowest that makes the real baud rate


@cache
def _build():
    return Netlist.of(SerialHandheld(clock_hz=CLOCK_HZ)).build()


def power_up():
    """The UART pins of a new `SerialHandheld`."""
    return UartPins(CompiledDesign(_build()), DIVISOR)
