"""Reading a user's files into a network of LUTs, within limits of time and memory."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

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

__all__ = ["Source", "for_each_part", "read_network", "read_source"]

Result = TypeVar("Result")

READING = Stage("reading it", 10, "Does a loop never end, or is an array far too large?")
SYNTHESIS = Stage("its synthesis", 30, "Does it have a very large array, or wide arithmetic?")


class Source(NamedTuple):
    """A part before and after synthesis. The messages in ``design`` name the user's files."""

    design: Design
    network: LutNetwork


def read_source(socket: Socket, path: Path, rules: HouseRules) -> Source:
    """Read and synthesise the part at ``path``. A Python file is run, and may take ``rules``.

    If the part does not fit, this raises ``UsageError``, with the file and line where known.
    """
    # These two load the slang compiler, which a command that reads no part should not wait for.
    from .verilog import read_verilog
    from .vhdl import read_vhdl

    files = PartFiles(socket, path)
    try:
        if files.language is AMARANTH:
            design = read_amaranth(socket, files, rules)
        elif files.language is VERILOG:
            design = read_verilog(socket, files)
        else:
            design = read_vhdl(files)
        begin(SYNTHESIS)
        network = synthesize(socket, design)
    except Unfit as unfit:
        raise UsageError(files.in_words(str(unfit))) from None
    mismatches = tuple(map(files.in_words, design.mismatches))
    warnings = tuple(map(files.in_words, design.warnings))
    return Source(design._replace(mismatches=mismatches, warnings=warnings), network)


def read_network(part: str, path: Path, rules: HouseRules) -> LutNetwork:
    """Run :func:`read_source` in a worker process, which has limits, and return the network."""
    ((_, result),) = for_each_part(partial(_network, part, rules), [path])
    if isinstance(result, Stopped):
        raise UsageError(result.cause)
    return result


def for_each_part(
    work: Callable[[Path], Result], paths: Sequence[Path]
) -> Generator[tuple[int, Result | Stopped]]:
    """Call ``work`` for each path, in worker processes. Yield each index with its result."""
    ready_tool("yosys")  # now, so that its first start does not count against a time limit
    return in_workers([(path, partial(work, path)) for path in paths], READING)


def _network(part: str, rules: HouseRules, path: Path) -> LutNetwork:
    return read_source(SOCKETS[part], path, rules).network
