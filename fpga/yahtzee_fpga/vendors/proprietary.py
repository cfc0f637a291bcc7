"""The base classes for Xilinx and Intel, whose FPGAs need their makers' own tools.

We have not run those tools on our output. docs/lab-boards.md says what was checked without them.
"""

import re
from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple

from amaranth import Module, Value
from amaranth.build import Platform
from amaranth.hdl import ValueLike
from amaranth.lib import io

from .clocking import Divided
from .family import Family

__all__ = ["GeneratedClock", "ProprietaryFamily", "Results", "figures"]


class GeneratedClock(Divided):
    """A divided clock. Amaranth would constrain it as if it came from outside the FPGA. Instead,
    :meth:`ProprietaryFamily.generated_clock` tells the tools that a register makes it."""

    def undivided(self, m: Module, platform: Platform) -> tuple[Value, ValueLike]:
        """Take the clock and the reset straight from their pads. The start-up cells of the
        platform's own domain are not needed, as the game waits in reset for 512 clocks."""

        def pad(name: str) -> Value:
            m.submodules[name] = buffer = io.Buffer("i", platform.request(name, dir="-"))
            return Value.cast(buffer.i)

        return pad(platform.default_clk), pad(platform.default_rst) if platform.default_rst else 0

    def buffered(self, m: Module, clock: Value) -> Value:
        return clock

    def constrained(self, m: Module, platform: Platform, clock: Value) -> Value:
        return clock


class Results(NamedTuple):
    """What a vendor's reports say. A figure that is not found in them is None."""

    luts: int | None
    flip_flops: int | None
    logic_cells: tuple[int | None, int | None]  # used, and available
    block_rams: tuple[int | None, int | None]
    #: By each clock's name in the constraints: the worst setup or hold slack in ns, and the MHz
    #: that it could reach.
    slacks: Mapping[str, float]
    fmax_mhz: Mapping[str, float]


class ProprietaryFamily(Family):
    """``toolchain`` is the tools' name, both Amaranth's and the maker's."""

    divided = GeneratedClock
    #: The suffix of the file that takes the clocks.
    timing_constraints: str
    #: The attribute in which Amaranth's platform keeps its file templates for these tools.
    templates: str
    #: Yosys runs these on the design before it writes the Verilog.
    yosys_commands = ""

    @abstractmethod
    def generated_clock(self, platform: Platform, ratio: int) -> str:
        """The constraint that defines the clock ``game``: the board's, divided by ``ratio``."""

    @abstractmethod
    def adjust_project(self, files: dict[str, str], platform: Platform) -> None:
        """Change Amaranth's files."""

    @abstractmethod
    def results(self, read: Callable[[str], str], clocks_ns: Mapping[str, float]) -> Results:
        """``read`` gives the report with that ending. ``clocks_ns`` has the periods, by name."""


def figures(pattern: str, report: str) -> tuple[int | None, int | None]:
    """The one or two whole numbers that ``pattern`` finds."""
    found = re.search(pattern, report)
    numbers = [int(group.replace(",", "")) for group in found.groups()] if found else []
    first, second, *_ = *numbers, None, None
    return first, second
