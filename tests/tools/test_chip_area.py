"""The measure, with a made-up library: the real one is a large download."""

import pytest

from tools.chip_area import FLIP_FLOP, LIBRARY, Cell, measure


def cell(area, inputs, *primitives, output="X"):
    lines = [f"output {output};", *(f"input {pin};" for pin in inputs.split()), *primitives]
    return Cell(area, "\n".join(lines))


CELLS = {
    "buf": cell(2, "A", "buf buf0 (X, A);"),
    "inv": cell(1, "A", "not not0 (X, A);"),
    "nand": cell(3, "A B", "nand nand0 (inner, A, B);", "buf buf0 (X, inner);"),
    "mux": cell(5, "A B S", f"{LIBRARY}__udp_mux_2to1 mux0 (X, A, B, S);"),
    f"{LIBRARY}__{FLIP_FLOP}": cell(20, "CLK D", output="Q"),
}
DESIGN = """
module inner (input a, b, output y); assign y = ~(a & b); endmodule
module top (input clk, a, b, c, s, output reg q);
    wire y;
    inner inner (a, b, y);
    always @(posedge clk) q <= s ? y : c;
endmodule
"""


@pytest.mark.parametrize(
    ("flatten", "expected"), [(True, {"top": (28, 1)}), (False, {"top": (25, 1), "inner": (3, 0)})]
)
def test_it_adds_up_the_cells_of_the_smallest_mapping(flatten, expected):
    assert measure(CELLS, {"design.v": DESIGN}, "top", flatten=flatten) == expected
