import re
from dataclasses import replace

import pytest

from tests.fpga.support import hollow, target
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.build.commands import commands_for
from yahtzee_fpga.design.offers import choose
from yahtzee_fpga.vendors import open_platform
from yahtzee_fpga.vendors.gowin import GowinPll


@pytest.fixture(autouse=True)
def shells(monkeypatch):
    hollow(monkeypatch)


@pytest.mark.parametrize("mhz", [12, 25.175, 40, 60])
def test_the_pll_comes_near_within_its_limits(mhz):
    pll = GowinPll.nearest(open_platform(BOARDS["tang-nano-9k"]), mhz * 1e6)
    output = 27 / pll.idiv * pll.fbdiv
    assert 27 / pll.idiv >= 3 and 400 <= output * pll.odiv <= 1200
    assert pll.sdiv == 1 or pll.sdiv % 2 == 0
    assert output / pll.sdiv == pytest.approx(mhz, rel=0.005)


def test_gowin_gets_todays_nextpnr_every_clock_and_the_platforms_flags():
    plan = commands_for(target("tang-nano-9k", "table", "hdmi"))
    assert plan.place[0] == "nextpnr-himbaechel-gowin"
    assert "--freq 27.0 --sdc clocks.sdc" in " ".join(plan.place)
    periods = re.findall(r"-period (\S+) \[get_nets (\w+)\]", plan.files["clocks.sdc"])
    assert {net: round(1e3 / float(ns), 3) for ns, net in periods} == {
        "game_clock": 25.2,
        "bit_clock": 126,
    }
    assert {"--sspi_as_gpio", "--mspi_as_gpio"} <= set(plan.pack)


@pytest.mark.parametrize(("hz", "clocks"), [(None, 0), (25e6, 1), (62.5e6, 2)])
def test_a_gowins_oscillator_and_divided_clock_go_on_the_clock_network(hz, clocks):
    plan = commands_for(choose(replace(BOARDS["tang-nano-9k"], oscillator_hz=hz)))
    assert plan.files["yahtzee.il"].count('attribute \\CLOCK "BUFG"') >= clocks
    assert ("BUFG" in plan.files["yahtzee.il"]) == bool(clocks)


def test_an_led_is_a_plain_output_at_the_voltage_of_its_bank():
    files = commands_for(target("tang-nano-9k")).files
    assert re.search(r"cell \\OBUF .*\n.*\n *connect \\O \\pin_10_0__io", files["yahtzee.il"])
    assert '"pin_10_0__io" IO_TYPE=LVCMOS18' in files["yahtzee.cst"]
    assert "synth_gowin -nowidelut " in files["yahtzee.ys"]


def test_the_tang_is_set_up_as_sipeeds_and_apiculas_examples_are():
    chosen = target("tang-nano-9k", "table", "hdmi")
    assert chosen.clock_source.pll == GowinPll(idiv=3, fbdiv=14, odiv=4)
    constraints = commands_for(chosen).files["yahtzee.cst"]
    for pair, (plus, minus) in enumerate([(71, 70), (73, 72), (75, 74), (69, 68)]):
        for port, pin in (f"tmds_0__p[{pair}]", plus), (f"tmds_0__n[{pair}]", minus):
            assert [line.strip() for line in constraints.splitlines() if port in line] == [
                f'IO_LOC "{port}" {pin};',
                f'IO_PORT "{port}" PULL_MODE=NONE;',
                f'IO_PORT "{port}" DRIVE=8;',
            ]
    assert 'INS_LOC "pixel_divider" TOPSIDE[0];' in constraints
