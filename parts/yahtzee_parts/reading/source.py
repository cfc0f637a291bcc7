"""From a user's file or component to a network of LUTs, through Yosys."""

import json
import re
from pathlib import Path
from subprocess import TimeoutExpired
from typing import NamedTuple

from amaranth.back import rtlil
from amaranth.lib import wiring

from yahtzee_hdl import HouseRules
from yahtzee_plumbing.errors import UsageError
from yahtzee_plumbing.files import read_text
from yahtzee_plumbing.yosys import YosysError, run_yosys

from ..network import LutNetwork
from ..sockets import Socket
from .amaranth_file import rtlil_of_file
from .netlist import Unfit, network_of

__all__ = ["Source", "read_component", "read_network", "read_source", "require_language"]

MOST_BYTES = 1 << 20
#: Yosys unrolls a loop that never ends until memory is full, at about 250 MB a second. So it has
#: little time to elaborate, which takes a part under a second.
ELABORATION_S, SYNTHESIS_S = 10, 60

#: The Yosys command for each kind of file. A module with an empty body is no black box.
_READERS = {
    ".py": "read_rtlil",
    ".v": "read_verilog -noblackbox",
    ".sv": "read_verilog -noblackbox -sv",
}
_ELABORATE = "{read} part; hierarchy -check -auto-top; write_rtlil out"
_SYNTHESIZE = """
logger -werror "has no driver" -werror "conflicting drivers"
read_rtlil part; hierarchy -auto-top; proc; flatten
chformal -remove; delete t:$print; opt_clean; check
memory -nordff; setundef -undriven -zero -init; opt -nodffe -nosdff
async2sync t:$adff t:$aldff t:$dffsr; techmap; dffunmap; abc -lut 4; opt_clean
write_json out
"""


class Source(NamedTuple):
    """``text``, for the Yosys command ``read``. ``name`` is its file's, for messages."""

    name: str
    read: str
    text: str

    @property
    def is_verilog(self) -> bool:
        return self.read != _READERS[".py"]


def require_language(path: Path) -> str:
    """The file's ending, if a part may have it."""
    if (ending := path.suffix.lower()) not in _READERS:
        raise UsageError(f"{path} must end in .py for Amaranth, or in .v or .sv for Verilog")
    return ending


def read_source(socket: Socket, path: Path, rules: HouseRules) -> Source:
    """A Python file is run for this. Its component is given ``rules``, if it takes them."""
    ending = require_language(path)
    text = read_text(path, most_bytes=MOST_BYTES)
    if ending == ".py":
        text = rtlil_of_file(socket, path, text, rules)
    return Source(str(path), _READERS[ending], text)


def read_network(socket: Socket, source: Source) -> LutNetwork:
    """Raises ``UsageError``, with the file and the line if they are known, unless it fits."""
    try:
        return _synthesize(socket, source)
    except Unfit as unfit:
        where = f"{source.name}, line {unfit.line}" if unfit.line else source.name
        raise UsageError(f"{where}: {unfit}") from None


def read_component(socket: Socket, part: wiring.Component) -> LutNetwork:
    """Raises ``ValueError`` unless it fits."""
    if not isinstance(part, wiring.Component):
        raise ValueError(f"{socket.name} must be a wiring.Component, not {part!r}")
    return _synthesize(socket, Source("", _READERS[".py"], rtlil.convert(part)))


def _synthesize(socket: Socket, source: Source) -> LutNetwork:
    text = source.text
    if source.is_verilog:
        text = _yosys(_ELABORATE.format(read=source.read), source.text, ELABORATION_S)
    modules = json.loads(_yosys(_SYNTHESIZE, text, SYNTHESIS_S))["modules"].values()
    tops = [module for module in modules if "top" in module["attributes"]]
    if not tops:
        raise Unfit("it has no module")
    return network_of(socket, tops[0], is_verilog=source.is_verilog)


def _yosys(script: str, part: str, seconds: float) -> str:
    try:
        return run_yosys(script, {"part": part}, "out", seconds=seconds)
    except TimeoutExpired:
        raise Unfit(f"Yosys has not read it in {seconds} s; does a loop never end?") from None
    except YosysError as error:
        raise _in_plain_words(error.cause) from None


def _in_plain_words(cause: str) -> Unfit:
    """Yosys's message, without its marks on names, and with its line apart."""
    line = re.search(r"\bpart:(\d+)", cause)
    words = re.sub(r"^part:[\d.-]+: |ERROR: |\S+?\.(?=\\)|\\", "", cause)
    return Unfit(words.rstrip(".:"), int(line[1]) if line else 0)
