"""A build with Vivado or Quartus."""

from collections.abc import Callable
from functools import partial

from yahtzee_plumbing.errors import Failure
from yahtzee_plumbing.tools import is_installed

from ..design.target import Target
from ..export.project import project_for
from ..vendors.family import NAME
from ..vendors.proprietary import ProprietaryFamily
from .report import Report, Timing, what_was_built
from .runner import ToolRunner

__all__ = ["VendorFlow", "missing_tool", "require_tools"]


def missing_tool(target: Target) -> str | None:
    """The first program of Vivado or Quartus that ``target`` needs, and that is not installed."""
    if not isinstance(target.family, ProprietaryFamily):
        return None
    return next((name for name in target.platform.required_tools if not is_installed(name)), None)


def require_tools(target: Target) -> None:
    if tool := missing_tool(target):
        raise Failure(
            f"the {target.board.title} needs {target.family.toolchain}, and {tool} is not on PATH\n"
            "`yahtzee export project` writes the files, to build where it is installed"
        )


class VendorFlow:
    """The constructor elaborates the design, and writes no file. :meth:`run` builds it."""

    def __init__(
        self, target: Target, family: ProprietaryFamily, say: Callable[[str], None]
    ) -> None:
        require_tools(target)
        say("elaborating")
        self.target, self.family, self.say = target, family, say
        self.project = project_for(target, family)

    def run(self, tools: ToolRunner) -> Report:
        tools.write(self.project.files)
        for command in self.project.commands:
            self.say(f"running {command[0]}")
            tools.run(command)
        return self._report(partial(_read_report, tools))

    def _report(self, read: Callable[[str], str]) -> Report:
        """These tools write a bitstream even if it misses its timing, so that is checked here."""
        clocks = self.target.clocks
        # In the reports, the board's clock has the name of its port.
        names = dict.fromkeys(clocks, f"{self.target.platform.default_clk}_0__io")
        names |= {"game": "game"} if self.target.clock_source else {}
        results = self.family.results(read, {names[name]: 1e9 / clocks[name] for name in clocks})
        for name, slack in results.slacks.items():
            if slack < 0:
                raise Failure(f"timing fails: the clock {name} has a slack of {slack} ns")

        reached = {name: round(mhz, 2) for name, mhz in results.fmax_mhz.items()}
        timings = {name: Timing(hz / 1e6, reached.get(names[name])) for name, hz in clocks.items()}
        if timings["game"].fmax_mhz is None or names["game"] not in results.slacks:
            raise Failure(f"{self.family.toolchain}'s reports give no timing for the game's clock")
        return Report(
            **what_was_built(self.target),
            luts=results.luts,
            flip_flops=results.flip_flops,
            logic_cells=results.logic_cells[0],
            logic_cells_available=results.logic_cells[1],
            block_rams=results.block_rams[0],
            block_rams_available=results.block_rams[1],
            clock_mhz=timings["game"].mhz,
            fmax_mhz=timings["game"].fmax_mhz,
            clocks=timings,
        )


def _read_report(tools: ToolRunner, ending: str) -> str:
    path = tools.folder / (NAME + ending)
    return path.read_text("latin-1") if path.exists() else ""
