import pytest

from tests.benches.bench_joystick import BAUD, CLOCK_HZ
from tests.benches.runner import run_bench
from tests.hdl.table.seat import FIRE
from tests.needs import needs
from tests.sim.table.play import line
from yahtzee_fpga.export.verilog import to_verilog
from yahtzee_hdl.table.top import Table
from yahtzee_sim.table import harness as simulated


@pytest.mark.slow
@needs("icarus")
def test_a_turn_by_joystick_in_cocotb(tmp_path):
    verilog = to_verilog(Table(clock_hz=CLOCK_HZ, baud=BAUD), "yahtzee_table")
    run_bench("tests.benches.bench_joystick", verilog, "yahtzee_table", tmp_path)


def hold(seat, contacts, seconds):
    for level, time in [(contacts, seconds), (0, 0.15)]:
        seat.table.design.set("joystick", level)
        seat.wait(time * simulated.CLOCK_HZ)


@needs("compiled")
def test_up_repeats_while_held_and_fire_does_not(sit):
    seat = sit()
    seat.type(FIRE * 3)
    hold(seat, 0b00001, 0.4)
    assert seat.shows("A_______")
    hold(seat, 0b00001, 1.6)
    assert line(seat.rows, "NAMES")[0][0] in "IJK"
    hold(seat, 0b10000, 1)
    assert seat.shows("How many rounds")
