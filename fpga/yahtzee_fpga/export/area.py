"""Area, as Yosys's plain ``synth_ice40`` counts it."""

import json
from typing import NamedTuple

from yahtzee_plumbing.yosys import run_yosys

__all__ = ["Area", "area_by_module", "area_of"]


class Area(NamedTuple):
    luts: int
    flip_flops: int
    carries: int
    block_rams: int


def _synthesize(verilog: str, options: str = "", read: str = "read_verilog") -> dict[str, Area]:
    script = f"{read} design.v; synth_ice40 {options}; tee -q -o stat.json stat -json"
    modules = json.loads(run_yosys(script, {"design.v": verilog}, "stat.json"))["modules"]

    def area(cells: dict[str, int]) -> Area:
        kinds = ("SB_LUT4", "SB_DFF", "SB_CARRY", "SB_RAM")
        return Area(*(sum(n for cell, n in cells.items() if cell.startswith(k)) for k in kinds))

    return {name.lstrip("\\"): area(stat["num_cells_by_type"]) for name, stat in modules.items()}


def area_of(verilog: str, read: str = "read_verilog") -> Area:
    """The whole design, flattened. ``read`` is the Yosys command that reads it."""
    (area,) = _synthesize(verilog, read=read).values()
    return area


def area_by_module(verilog: str) -> dict[str, Area]:
    """Each module without its submodules. Nothing is optimised across their borders, so these add
    up to more than :func:`area_of`."""
    return _synthesize(verilog, "-noflatten")
