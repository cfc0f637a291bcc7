"""The computer's end of the cable, on the handheld's UART."""

import pytest

from tests.needs import needs
from tests.sim.handheld.serial_board import CLOCK_HZ, power_up
from yahtzee_sim.handheld.link import FrameReader

pytestmark = [needs("compiled"), pytest.mark.slow]


def test_bytes_cross_both_ways():
    pins = power_up()
    pins.send(bytes.fromhex("82 c0 82 c0"))
    assert pins.sending
    assert b"\r\nY1 002 " in pins.run(CLOCK_HZ // 20)
    assert (pins.sending, pins.framing_errors) == (False, 0)


def test_the_wrong_baud_rate_gives_framing_errors_and_no_frame():
    pins = power_up()
    pins.divisor *= 1.2
    assert FrameReader().feed(pins.run(CLOCK_HZ // 20)) == []
    assert pins.framing_errors > 0
