"""The area of the Tiny Tapeout projects, in sky130's standard cells. docs/chip.md has the figures.

    pip download --no-deps sky130==0.15.3
    python -m tools.chip_area sky130-0.15.3-py3-none-any.whl [DIR ...]

Each DIR is a project that `yahtzee export project tinytapeout` wrote. With none, it measures ours.

That wheel has each cell's outline and its model in Verilog, but no Liberty file. This makes one, in
which all cells are equally fast: it tells the area, and nothing of timing.
"""

import argparse
import json
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from yahtzee_fpga.boards import find_board
from yahtzee_fpga.design.chip import ChipTarget
from yahtzee_fpga.design.offers import targets
from yahtzee_fpga.export.tinytapeout.submission import Submission
from yahtzee_plumbing.yosys import run_yosys

LIBRARY = "sky130_fd_sc_hd"
#: The gates that Tiny Tapeout's synthesis has been seen to use, each with its drive strength.
_FAMILIES = """
    a2111o a2111oi a211o a211oi a21bo a21boi a21o a21oi a221o a221oi a22o a22oi a2bb2o a311o a311oi
    a31o a31oi a32o a32oi a41o a41oi and2 and2b and3 and3b and4 and4b and4bb buf inv mux4 nand2
    nand2b nand3 nand3b nand4 nand4b nor2 nor3 nor3b nor4 nor4b o2111a o2111ai o211a o211ai o21a
    o21ai o21ba o21bai o221a o221ai o22a o22ai o2bb2a o2bb2ai o311a o311ai o31a o31ai o32a o32ai
    o41a o41ai or2 or3 or3b or4 or4b or4bb xnor2 xor2
"""
GATES = (*(f"{family}_2" for family in _FAMILIES.split()), "mux2_1")
FLIP_FLOP = "dfxtp_2"  # every reset in the game is synchronous
#: In square micrometres, within the margins of Tiny Tapeout's template.
TILES = {"1x1": 16_493, "1x2": 34_255, "2x2": 72_565}

_FOR_AREA = "strash\ndc2\ndc2\ndch\namap -m -F 20\nstrash\ndch\namap -m -F 20\n"
_SCRIPT = """
    read_verilog -sv {sources}; hierarchy -top {top}; proc; synth {flatten} -top {top}
    dfflibmap -liberty cells.lib; abc -liberty cells.lib -script area.abc
    setundef -zero; opt_clean -purge; tee -q -o stat.json stat -json
"""
_DELAYS = " ".join(
    f'{edge} (scalar) {{ values("0.1"); }}'
    for edge in ("cell_rise", "cell_fall", "rise_transition", "fall_transition")
)
_OPERATORS = {"and": "&", "or": "|", "xor": "^", "buf": ""}
_INVERSES = {"nand": "and", "nor": "or", "xnor": "xor", "not": "buf"}


class Cell(NamedTuple):
    area: float
    model: str  # a netlist of Verilog's primitives

    def pins(self, direction: str) -> list[str]:
        return re.findall(rf"(?m)^\s*{direction} +(\w+) *;", self.model)

    def function(self, net: str) -> str:
        """What drives ``net``, as Liberty writes it."""
        driver = re.search(rf"(?m)^\s*(\w+) +\w+ *\( *{net} *,([\w ,]+)\);", self.model)
        if not driver:
            return net
        kind = driver[1].removeprefix(f"{LIBRARY}__")
        terms = [self.function(pin.strip()) for pin in driver[2].split(",")]
        if kind.startswith("udp_mux"):
            ways = int(kind.removeprefix("udp_mux_")[0])
            terms, selects = terms[:ways], terms[ways:]
            for select in selects:
                pairs = zip(terms[::2], terms[1::2], strict=True)
                terms = [f"({low}&!{select}|{high}&{select})" for low, high in pairs]
            return terms[0]
        operator = _OPERATORS[_INVERSES.get(kind, kind)]
        return f"({'!' if kind in _INVERSES else ''}({operator.join(terms)}))"


def read_cells(wheel: Path) -> dict[str, Cell]:
    cells = {}
    with zipfile.ZipFile(wheel) as archive:
        for name in (*GATES, FLIP_FLOP):
            stem = f"sky130/src/{LIBRARY}/cells/{name.rpartition('_')[0]}/{LIBRARY}__{name}"
            outline = archive.read(f"{stem}.lef").decode()
            ((width, height),) = re.findall(r"SIZE +([\d.]+) BY +([\d.]+)", outline)
            model = archive.read(f"{stem}.functional.v").decode()
            cells[f"{LIBRARY}__{name}"] = Cell(float(width) * float(height), model)
    return cells


def liberty(cells: Mapping[str, Cell]) -> str:
    lines = []
    for name, cell in cells.items():
        inputs, (output,) = cell.pins("input"), cell.pins("output")
        lines.append(f"cell ({name}) {{ area : {cell.area:.4f};")
        lines += [f"pin ({pin}) {{ direction : input; capacitance : 0.002; }}" for pin in inputs]
        if name.endswith(FLIP_FLOP):
            lines.append('ff (IQ, IQN) { clocked_on : "CLK"; next_state : "D"; }')
            function, arcs = "IQ", []
        else:
            function = cell.function(output)
            arcs = [f'timing () {{ related_pin : "{pin}"; {_DELAYS} }}' for pin in inputs]
        lines += [f'pin ({output}) {{ direction : output; function : "{function}";', *arcs, "} }"]
    return "\n".join(["library (areas) {", *lines, "}\n"])


class Area(NamedTuple):
    square_um: float
    flip_flops: int


def measure(
    cells: Mapping[str, Cell], sources: Mapping[str, str], top: str, *, flatten: bool
) -> dict[str, Area]:
    """Each module, without those in it."""
    script = _SCRIPT.format(sources=" ".join(sources), top=top, flatten="-flatten" * flatten)
    files = {**sources, "cells.lib": liberty(cells), "area.abc": _FOR_AREA}
    areas = {}
    for module, stat in json.loads(run_yosys(script, files, "stat.json"))["modules"].items():
        counts = {kind: n for kind, n in stat["num_cells_by_type"].items() if kind in cells}
        total = sum(cells[kind].area * count for kind, count in counts.items())
        areas[module.lstrip("\\")] = Area(total, counts.get(f"{LIBRARY}__{FLIP_FLOP}", 0))
    return areas


def report(cells: Mapping[str, Cell], title: str, sources: Mapping[str, str]) -> None:
    top = re.findall(r"(?m)^module (\w+)", sources["project.v"])[0]
    whole = measure(cells, sources, top, flatten=True)[top]
    fills = ", ".join(f"{whole.square_um / room:.0%} of {tiles}" for tiles, room in TILES.items())
    print(f"{title}: {whole.square_um:,.0f} um2, {whole.flip_flops} flip-flops; {fills}")
    modules = measure(cells, sources, top, flatten=False)
    for name, area in sorted(modules.items(), key=lambda item: -item[1].square_um):
        print(f"{area.square_um:10,.0f} {area.flip_flops:4}  {name.partition('.')[2] or name}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("wheel", type=Path)
    parser.add_argument("projects", type=Path, nargs="*", metavar="DIR")
    args = parser.parse_args()
    names = ("game.v", "project.v")
    try:
        cells = read_cells(args.wheel)
        projects = {
            str(folder): {name: (folder / "src" / name).read_text("utf-8") for name in names}
            for folder in args.projects
        }
    except (OSError, KeyError, zipfile.BadZipFile) as error:
        parser.error(f"it takes the wheel of sky130, and exported projects: {error}")
    for target in [] if projects else targets(find_board("tinytapeout")):
        assert isinstance(target, ChipTarget)
        files = Submission.of(target).files()
        projects[target.display.name] = {name: files[f"src/{name}"] for name in names}
    for title, sources in projects.items():
        report(cells, title, sources)


if __name__ == "__main__":
    main()
