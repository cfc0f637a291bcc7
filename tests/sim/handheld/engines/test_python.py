import io

import pytest

from yahtzee_hdl import Rules
from yahtzee_sim import SimulatedHandheld
from yahtzee_sim.handheld.engines import PythonEngine


def test_another_clock_takes_other_cycles_for_the_same_game_time():
    engine = PythonEngine(Rules.HANDHELD, 0, clock_hz=2048)
    handheld = SimulatedHandheld(engine=engine)
    start = engine.cycle
    assert handheld.roll(1, 2, 3, 4, 5).dice == (1, 2, 3, 4, 5)
    assert 0.7 < (engine.cycle - start) / 2048 < 0.9


def test_a_clock_that_is_too_slow_is_refused():
    with pytest.raises(ValueError, match="at least 1024 Hz"):
        PythonEngine(Rules.HANDHELD, 0, clock_hz=1000)


def test_waves_are_written():
    vcd = io.StringIO()
    engine = PythonEngine(Rules.HANDHELD, 0, vcd=vcd)
    engine.advance(0.01)
    engine.close()
    assert " com_oe $end" in vcd.getvalue()
    assert vcd.getvalue().count("\n#") >= 20
