import re

import pytest

from tests.fpga.support import BOARD_FILES, DOCS, OPEN_BOARDS
from tests.sim.command import call
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.design.offers import choose, targets
from yahtzee_parts.edition import Edition


def rows(text):
    return [re.split(r"  +", line.strip()) for line in text.splitlines()]


def test_the_overview_lists_what_each_board_offers(capsys):
    ulx3s = ["serial ssd1306 sh1106 glass vim-878 vga hdmi", "serial vga hdmi", "yes", "open"]
    assert rows(call(capsys, "boards").out)[1:12] == [
        ["icestick", "serial ssd1306 sh1106", "-", "no room", "open"],
        ["icebreaker", "serial ssd1306 sh1106 vga", "serial vga", "yes", "open"],
        ["ulx3s-12f", *ulx3s],
        ["ulx3s-85f", *ulx3s],
        ["tang-nano-9k", "serial ssd1306 sh1106 hdmi", "serial hdmi", "yes", "open"],
        ["basys3", "serial vga", "serial vga", "yes", "Vivado"],
        ["nexys-a7", "serial digits vga", "serial vga", "yes", "Vivado"],
        ["arty-a7", "serial", "serial", "yes", "Vivado"],
        ["arty-a7-100t", "serial", "serial", "yes", "Vivado"],
        ["de10-lite", "serial digits vga", "serial vga", "yes", "Quartus"],
        ["tinytapeout", "serial vga", "-", "no room", "Tiny Tapeout"],
    ]


@pytest.mark.parametrize("name", BOARDS)
def test_a_boards_wiring_has_every_wire(name, capsys):
    out = call(capsys, "boards", name).out
    printed = {tuple(row) for row in rows(out) if len(row) == 4 and row[0] != "SIGNAL"}
    offered = targets(BOARDS[name]) + targets(BOARDS[name], coach=True)
    wires = [wire for target in offered for wire in target.wires]
    assert printed == {(w.net.name, w.pin.label, w.pin.site, w.goes_to) for w in wires}
    assert bool(re.search(r"with --coach\n.*\n  HINT", out)) == (name != "icestick")


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("icebraker", "did you mean icebreaker?"),
        (
            BOARD_FILES / "no_uart.py",
            "nothing can be built: the TinyFPGA BX has no pins for serial",
        ),
    ],
)
def test_nothing_is_offered_that_build_would_refuse(board, message, capsys):
    status, out, error = call(capsys, "boards", board)
    assert (status, out) == (2, "")
    assert message in error


def test_it_says_why_a_display_or_the_coach_is_not_offered(capsys):
    out = call(capsys, "boards", "amaranth_boards.nandland_go:NandlandGoPlatform").out
    reasons = dict(
        line.strip().split(": ", 1) for line in out.partition("Not offered\n")[2].splitlines()
    )
    assert "no room for vga" in reasons["handheld vga"]
    assert "the dice need 6, and it has 2" in reasons["handheld digits"]
    assert "no room for the coach" in reasons["handheld serial --coach"]


def test_each_row_of_figures_in_the_docs_is_a_target():
    row = r"(?m)^\| (\w\S+) \| (\w+) \| (\S+) \| (yes|no) \| "
    found = re.findall(row, (DOCS / "reference/hardware.md").read_text())
    assert {board for board, *_ in found} >= set(OPEN_BOARDS) - {"ulx3s-85f"}
    for board, game, display, coach in found:
        assert choose(BOARDS[board], game, display, Edition(coach=coach == "yes"))
