import re

import pytest

from tests.needs import needs
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.clocks import Ice40Pll
from yahtzee_fpga.vendors import open_platform
from yahtzee_fpga.vendors.ice40 import Ice40Clock
from yahtzee_plumbing.tools import run_tool


@needs("nextpnr")
@pytest.mark.parametrize("mhz", [18, 24, 25.175, 48, 100])
def test_an_ice40s_settings_are_those_of_icepll(mhz):
    _, said = run_tool(["icepll", "-i", "12", "-o", str(mhz)])
    theirs = {name.lower(): int(n) for name, n in re.findall(r"(DIV.|FILTER_RANGE): +(\d+)", said)}
    assert Ice40Clock.nearest(open_platform(BOARDS["icebreaker"]), mhz * 1e6).pll == Ice40Pll(
        **theirs
    )


def test_only_a_clock_on_the_plls_own_pin_goes_in_by_the_pad():
    assert not Ice40Clock.nearest(open_platform(BOARDS["icestick"]), 24e6).pll.pad


def test_a_wrong_setting_is_named():
    with pytest.raises(ValueError, match="divf takes a whole number from 0 to 127, not 200"):
        Ice40Pll(divr=0, divf=200, divq=5, filter_range=1)
