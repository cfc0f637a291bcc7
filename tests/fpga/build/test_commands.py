import re
from dataclasses import replace

import pytest

from tests.fpga.support import hollow, target
from yahtzee_fpga.board import Pin
from yahtzee_fpga.boards import BOARDS, find_board
from yahtzee_fpga.build.commands import commands_for
from yahtzee_fpga.design.offers import choose
from yahtzee_plumbing.errors import UsageError


@pytest.fixture(autouse=True)
def shells(monkeypatch):
    hollow(monkeypatch)


def test_the_ulx3s_pulls_up_its_serial_input_and_both_esp32_pins():
    files = commands_for(target("ulx3s-12f")).files
    for site in ("M1", "L2", "F1"):
        assert f'"pin_{site}_0__io" IO_TYPE=LVCMOS33 PULLMODE=UP;' in files["yahtzee.lpf"]
        assert re.search(rf"input \d+ +\\pin_{site}_0__io", files["yahtzee.il"])


def test_a_platforms_own_options_and_commands_are_kept():
    board = find_board("amaranth_boards.orangecrab_r0_2:OrangeCrabR0_2Platform")
    plan = commands_for(choose(replace(board, uart=[Pin("io_0:0", "0"), Pin("io_0:1", "1")])))
    assert "--compress --freq 38.8" in " ".join(plan.pack)
    assert [command[0] for command in plan.afterwards] == ["dfu-suffix"]
    assert "--seed 1" in " ".join(plan.place)
    assert "\\src" not in plan.files["yahtzee.il"]


def test_amaranths_own_refusal_is_one_line():
    with pytest.raises(
        UsageError, match=r"cannot build for the Tang Nano 9K: .*closest achievable"
    ):
        commands_for(choose(replace(BOARDS["tang-nano-9k"], oscillator_hz=24e6)))
