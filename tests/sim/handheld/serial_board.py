"""A simulated board, as its serial cable sees it."""

from functools import cache

from tests.uart_pins import UartPins
from yahtzee_hdl import Handheld
from yahtzee_hdl.handheld.displays import Serial
from yahtzee_hdl.io.uart import BAUD
from yahtzee_sim.compiled import CompiledDesign, Netlist

DIVISOR = 4
CLOCK_HZ = DIVISOR * BAUD  # the slowest that makes the real baud rate


@cache
def _build(coach):
    display = Serial(clock_hz=CLOCK_HZ, hint=coach)
    top = Handheld(clock_hz=CLOCK_HZ, display=display, coach=coach, self_test=True)
    return Netlist.of(top).build()


def power_up(*, coach=False):
    """The UART pins of a handheld with the serial display."""
    return UartPins(CompiledDesign(_build(coach)), DIVISOR)
