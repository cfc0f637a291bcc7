import pytest

from tests.benches.bench_joystick import BAUD, CLOCK_HZ
from tests.benches.runner import run_bench
from tests.hdl.table.seat import FIRE
from tests.needs import needs
from tests.sim.table.play import line
from yahtzee_fpga.export.verilog import to_verilog
from yahtzee_hdl.io.keyboard import Key
from yahtzee_hdl.table.top import Table


@pytest.mark.slow
@needs("icarus")
def test_a_turn_by_joystick_in_cocotb(tmp_path):
    verilog = to_verilog(Table(clock_hz=CLOCK_HZ, baud=BAUD), "yahtzee_table")
    run_bench("tests.benches.bench_joystick", verilog, "yahtzee_table", tmp_path)


@needs("compiled")
def test_up_repeats_while_held_and_fire_does_not(sit):
    seat = sit()
    seat.type(FIRE * 3)
    seat.hold(Key.UP, 0.4)
    assert seat.shows("A_______")
    seat.hold(Key.UP, 1.6)
    assert line(seat.rows, "NAMES")[0][0] in "IJK"
    seat.hold(Key.ENTER, 1)
    assert seat.shows("How many rounds")
