"""From a user's files or component to a network of LUTs, within limits of time and memory."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from amaranth.back import rtlil
from amaranth.lib import wiring

from yahtzee_hdl import HouseRules
from yahtzee_plumbing.errors import UsageError
from yahtzee_plumbing.tools import ready_tool
from yahtzee_plumbing.workers import Stage, Stopped, begin, in_workers

from ..languages import AMARANTH, VERILOG
from ..network import LutNetwork
from ..sockets import SOCKETS, Socket
from .amaranth_file import read_amaranth
from .design import Design, Unfit
from .files import PartFiles
from .synthesis import synthesize
from .verilog import read_verilog
from .vhdl import read_vhdl

__all__ = ["Source", "for_each_part", "read_component", "read_network", "read_source"]

Result = TypeVar("Result")

READING = Stage("reading it", 10, "Does a loop never end, or is an array far too large?")
SYNTHESIS = Stage(
    "its synthesis", 30, "Has it a very large array, or a wide multiplier or divider?"
)


class Source(NamedTuple):
    """The design's messages name the user's files."""

    design: Design
    network: LutNetwork


def read_source(socket: Socket, path: Path, rules: HouseRules) -> Source:
    """A Python file is run for this, and its component is given ``rules`` if it takes them. Raises
    ``UsageError``, with the file and the line if they are known, unless the part fits."""
    files = PartFiles(socket, path)
    try:
        if files.language is AMARANTH:
            design = read_amaranth(socket, files, rules)
        else:
            design = read_verilog(socket, files) if files.language is VERILOG else read_vhdl(files)
        begin(SYNTHESIS)
        network = synthesize(socket, design)
    except Unfit as unfit:
        raise UsageError(files.in_words(str(unfit))) from None
    mismatches, warnings = (tuple(map(files.in_words, lines)) for lines in design[2:])
    return Source(design._replace(mismatches=mismatches, warnings=warnings), network)


def read_network(part: str, path: Path, rules: HouseRules) -> LutNetwork:
    """The network of :func:`read_source`, by a worker."""
    ((_, result),) = for_each_part(partial(_network, part, rules), [path])
    if isinstance(result, Stopped):
        raise UsageError(result.cause)
    return result


def for_each_part(
    work: Callable[[Path], Result], paths: Sequence[Path]
) -> Generator[tuple[int, Result | Stopped]]:
    """Call ``work``, which reads a part, for each path. The results are those of ``in_workers``."""
    ready_tool("yosys")  # or a worker would be charged for preparing it
    return in_workers([(path, partial(work, path)) for path in paths], READING)


def _network(part: str, rules: HouseRules, path: Path) -> LutNetwork:
    return read_source(SOCKETS[part], path, rules).network


def read_component(socket: Socket, part: wiring.Component) -> LutNetwork:
    """Raises ``ValueError`` unless it fits."""
    if not isinstance(part, wiring.Component):
        raise ValueError(f"{socket.name} must be a wiring.Component, not {part!r}")
    return synthesize(socket, Design(rtlil.convert(part), has_x=False))
