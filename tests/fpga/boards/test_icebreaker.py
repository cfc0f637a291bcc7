"""The iCEBreaker's table game, unpacked from its bitstream and played at its pins."""

import subprocess

import pytest

from tests.fpga.support import target
from tests.fpga.verilated import verilated
from tests.hdl.table.seat import FIRE, HURRY, Terminal
from tests.needs import needs
from tests.sim.table.play import KEEP_ALL, dice, line, set_up
from tests.uart_pins import UartPins
from yahtzee_fpga.build.bitstream import build
from yahtzee_plumbing.tools import find_tool
from yahtzee_plumbing.yosys import run_yosys, share_folder

pytestmark = [pytest.mark.slow, needs("nextpnr", "icestorm", "verilator")]

CLOCK_HZ, BAUD = 12_000_000, 115_200
# From the iCEBreaker's schematic, not from our pin table.
CLOCK, RX, TX = "pin_35", "pin_6", "pin_9"
JOYSTICK_AND_MUTE = [f"pin_{site}" for site in (43, 38, 34, 31, 42, 36)]


def test_a_turn_is_drawn_scored_and_added_up_from_block_ram(tmp_path):
    report = build(target("icebreaker", "table"), tmp_path)
    run = {"cwd": tmp_path, "check": True, "capture_output": True, "text": True}
    subprocess.run([*find_tool("iceunpack"), "yahtzee.bin", "chip.asc"], **run)
    netlist = subprocess.run(["icebox_vlog", "-l", "-s", "-d", "sg48", "chip.asc"], **run).stdout
    assert netlist.count("SB_RAM40_4K") == report.block_rams > 0
    script = "read_verilog chip.v; proc; write_verilog -noattr out.v"  # Verilator is stricter
    (tmp_path / "chip.v").write_text(run_yosys(script, {"chip.v": netlist}, "out.v"))

    pins = {"clock": CLOCK, "inputs": [RX, *JOYSTICK_AND_MUTE], "outputs": [TX]}
    models = ["-DNO_ICE40_DEFAULT_ASSIGNMENTS", "--no-timing", share_folder() / "ice40/cells_sim.v"]
    with verilated(tmp_path, [*models, "chip.v"], "chip", **pins) as chip:
        for pin in JOYSTICK_AND_MUTE:
            chip.set(pin, 1)
        play_a_turn(UartPins(chip, CLOCK_HZ / BAUD, rx=RX, tx=TX))


def play_a_turn(cable):
    seat = Terminal()

    def after(keys):
        cable.send(keys.encode())
        while (answer := cable.run(CLOCK_HZ // 200)) or cable.sending:
            seat.feed(answer)
        return seat.rows

    assert any("Enter or Space" in row for row in after(""))
    rolled = dice(after(set_up("Ann") + HURRY))
    assert line(after(KEEP_ALL), "CHANCE") == [f"{sum(rolled)}?"]
    rows = after(FIRE + HURRY)
    assert line(rows, "ROUND") == ["1/1", "Ann"]
    assert line(rows, "ACES") == line(rows, "GRAND TOTAL") == [str(rolled.count(1))]
    assert cable.framing_errors == 0
