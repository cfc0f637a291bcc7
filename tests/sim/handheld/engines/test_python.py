import io

from yahtzee_hdl import Rules
from yahtzee_sim.handheld.engines import PythonEngine


def test_waves_are_written():
    vcd = io.StringIO()
    engine = PythonEngine(Rules.HANDHELD, 0, vcd=vcd)
    engine.advance(0.01)
    engine.close()
    assert " com_oe $end" in vcd.getvalue()
    assert vcd.getvalue().count("\n#") >= 20
