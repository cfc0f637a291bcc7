"""A build with Yosys, nextpnr and a packer."""

import json
from collections import Counter
from collections.abc import Callable

from yahtzee_plumbing.errors import require_extra
from yahtzee_plumbing.tools import is_installed

from ..design.target import Target
from ..vendors.family import NAME, OpenFamily
from .commands import TIMING_REPORT, commands_for
from .report import Report, make_report
from .runner import ToolRunner

__all__ = ["OpenFlow"]


class OpenFlow:
    """The constructor elaborates the design, and writes no file. :meth:`run` builds it."""

    def __init__(self, target: Target, family: OpenFamily, say: Callable[[str], None]) -> None:
        require_extra("fpga", family.package)
        say("[1/4] elaborating")
        self.target, self.family, self.say = target, family, say
        self.commands = commands_for(target)

    def run(self, tools: ToolRunner) -> Report:
        commands, say = self.commands, self.say
        tools.write(commands.files)

        say("[2/4] synthesizing")
        tools.run(commands.synthesize)
        say("[3/4] placing and routing")
        tools.run(commands.place)
        netlist = json.loads(tools.read(NAME + self.family.netlist))["modules"][NAME]
        cells = Counter(cell["type"] for cell in netlist["cells"].values())
        placed = json.loads(tools.read(TIMING_REPORT))
        report = make_report(self.target, self.family, cells, placed)

        say("[4/4] packing")
        tools.run(commands.pack)
        for command in commands.afterwards:
            if is_installed(command[0]):
                tools.run(command)
            else:  # it comes with the board's programmer, which a build does not need
                say(f"{command[0]} is not installed, so the build leaves out that step")
        return report
