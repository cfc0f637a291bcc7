"""From a target to a bitstream, a stage at a time."""

import json
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from yahtzee_plumbing.errors import Failure, require_extra
from yahtzee_plumbing.tools import find_tool

from ..design.target import Target
from ..vendors import family_of
from ..vendors.family import NAME
from .commands import TIMING_REPORT, commands_for
from .output_folder import OutputFolder
from .report import Report, make_report
from .runner import ToolRunner
from .schematic import draw_wiring

__all__ = ["build", "building"]

PICTURE = "wiring.svg"


def build(target: Target, folder: Path) -> Report:
    """Write the bitstream, ``report.json``, the wiring, the pin constraints and ``build.log``.

    A call that is refused, with ``UsageError``, touches nothing.
    """
    with building(target, folder) as (report, _):
        return report


@contextmanager
def building(target: Target, folder: Path) -> Iterator[tuple[Report, Path]]:
    """:func:`build`, and the folder that the tools worked in, for a programmer that wants more of
    their files than the bitstream."""
    family = family_of(target.board.open())
    require_extra("fpga", family.package)
    bitstream, constraints = NAME + family.bitstream, NAME + family.constraints
    outputs = OutputFolder(folder, (bitstream, constraints, PICTURE))

    _say(target, "[1/4] elaborating")
    commands = commands_for(target)

    with outputs.begin() as log, tempfile.TemporaryDirectory(prefix="yahtzee-") as scratch:
        tools = ToolRunner(Path(scratch), log)
        for name, content in commands.files.items():
            tools.write(name, content)

        _say(target, "[2/4] synthesizing")
        tools.run(commands.synthesize)
        _say(target, "[3/4] placing and routing")
        tools.run(commands.place)
        netlist = json.loads(tools.read(NAME + family.netlist))["modules"][NAME]
        cells = Counter(cell["type"] for cell in netlist["cells"].values())
        placed = json.loads(tools.read(TIMING_REPORT))
        try:
            report = make_report(target, bitstream, cells, placed)
        except Failure as error:
            raise tools.failure(error) from None

        _say(target, "[4/4] packing")
        tools.run(commands.pack)
        for command in commands.afterwards:
            if shutil.which(find_tool(command[0])[0]):
                tools.run(command)
            else:  # it comes with the board's programmer, which a build does not need
                _say(target, f"{command[0]} is not installed, so the bitstream goes without it")

        files = {name: tools.read(name) for name in (bitstream, constraints)}
        outputs.finish(files | {PICTURE: draw_wiring(target).encode()}, asdict(report))
        yield report, tools.folder


def _say(target: Target, words: str) -> None:
    print(f"{target.name}: {words}", file=sys.stderr, flush=True)
