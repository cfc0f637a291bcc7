import re
from dataclasses import replace

import pytest

from tests.fpga.support import hollow, target
from yahtzee_fpga.board import Pin
from yahtzee_fpga.boards import BOARDS, find_board
from yahtzee_fpga.build.commands import make_plan
from yahtzee_fpga.design.offers import choose
from yahtzee_plumbing.errors import UsageError


@pytest.fixture(autouse=True)
def shells(monkeypatch):
    hollow(monkeypatch)


def test_the_ulx3s_pulls_up_its_serial_input_and_both_esp32_pins():
    files = make_plan(target("ulx3s-12f")).files
    for site in ("M1", "L2", "F1"):
        assert f'"pin_{site}_0__io" IO_TYPE=LVCMOS33 PULLMODE=UP;' in files["yahtzee.lpf"]
        assert re.search(rf"input \d+ +\\pin_{site}_0__io", files["yahtzee.il"])


def test_gowin_gets_todays_nextpnr_every_clock_and_the_platforms_flags():
    plan = make_plan(target("tang-nano-9k", "table", "hdmi"))
    assert plan.place[0] == "nextpnr-himbaechel-gowin"
    assert "--freq 27.0 --sdc clocks.sdc" in " ".join(plan.place)
    periods = re.findall(r"-period (\S+) \[get_nets (\w+)\]", plan.files["clocks.sdc"])
    assert {net: round(1e3 / float(ns), 3) for ns, net in periods} == {
        "game_clock": 25.2,
        "bit_clock": 126,
    }
    assert {"--sspi_as_gpio", "--mspi_as_gpio"} <= set(plan.pack)


def test_a_platforms_own_options_and_commands_are_kept():
    board = find_board("amaranth_boards.orangecrab_r0_2:OrangeCrabR0_2Platform")
    plan = make_plan(choose(replace(board, uart=[Pin("io_0:0", "0"), Pin("io_0:1", "1")])))
    assert "--compress --freq 38.8" in " ".join(plan.pack)
    assert [command[0] for command in plan.afterwards] == ["dfu-suffix"]
    assert "--seed 1" in " ".join(plan.place)
    assert "\\src" not in plan.files["yahtzee.il"]


def test_amaranths_own_refusal_is_one_line():
    with pytest.raises(
        UsageError, match=r"cannot build for the Tang Nano 9K: .*closest achievable"
    ):
        make_plan(choose(replace(BOARDS["tang-nano-9k"], oscillator_hz=24e6)))


@pytest.mark.parametrize(("hz", "clocks"), [(None, 0), (25e6, 1), (62.5e6, 2)])
def test_a_gowins_oscillator_and_divided_clock_go_on_the_clock_network(hz, clocks):
    plan = make_plan(choose(replace(BOARDS["tang-nano-9k"], oscillator_hz=hz)))
    assert plan.files["yahtzee.il"].count('attribute \\CLOCK "BUFG"') >= clocks
    assert ("BUFG" in plan.files["yahtzee.il"]) == bool(clocks)
