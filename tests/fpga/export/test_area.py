import pytest

from tests.needs import slow
from yahtzee_fpga.export.area import Area, area_by_module, area_of
from yahtzee_fpga.export.verilog import export

#: The most that each part of `yahtzee export verilog` may take. The slack is for ABC, whose count
#: moves by about 2% when equivalent logic is written another way.
BUDGETS = {
    "handheld": Area(580, 216, 24, 0),
    "scorer": Area(145, 0, 8, 0),
    "table": Area(1548, 660, 120, 19),
    "coach": Area(720, 430, 120, 5),
}


def excess(verilog, part):
    area = area_of(verilog)
    return {name: n for name, n in area._asdict().items() if n > getattr(BUDGETS[part], name)}


@pytest.mark.parametrize("part", [part if part == "scorer" else slow(part) for part in BUDGETS])
def test_area_is_within_budget(part):
    assert excess(export(part), part) == {}


@pytest.mark.slow
def test_a_larger_design_is_over_budget():
    multiplier = "module m(input c, input [11:0] a, b, output reg [23:0] p);"
    multiplier += "always @(posedge c) p <= a * b; endmodule"
    assert {"luts", "flip_flops"} <= excess(multiplier, "scorer").keys()


@pytest.mark.slow
def test_modules_are_counted_apart():
    modules = area_by_module(export("handheld"))
    assert modules["yahtzee_handheld"].luts == 0 < modules["yahtzee_handheld.core.encoder"].luts
