"""Synthesising a design into a network of LUTs, with Yosys."""

import json
import re
from typing import Any

from amaranth.back import rtlil
from amaranth.lib import wiring

from yahtzee_plumbing.yosys import YosysError, run_yosys

from ..network import LutNetwork
from ..sockets import Socket
from .design import Design, Unfit
from .netlist import fitting_network, network_of

__all__ = ["FLATTEN", "read_component", "synthesize", "synthesize_with_x"]

#: Makes the design one module, removes its assertions and prints, and hides the names that GHDL
#: has made up. Every X stays an X.
FLATTEN = """
read_rtlil design.il; hierarchy -auto-top; proc -noopt; flatten; chformal -remove; delete t:$print
rename -hide w:n[0123456789]*_[oq]
"""
#: The last ``opt_dff`` removes a latch that the logic always enables.
_TO_LUTS = """
setundef -undriven -zero -init; opt -nodffe -nosdff; wreduce
async2sync t:$adff t:$aldff t:$dffsr; techmap; dffunmap; abc -lut 4
opt_dff -nodffe -nosdff t:$_DLATCH_*; opt_clean; write_json out
"""
_AS_BUILT = """
logger -werror "conflicting drivers"
opt_clean; check; memory -nordff
"""
#: ``xprop`` gives each signal a second wire, which is high while it is X. Hardware cannot test for
#: X, so ``===`` becomes ``==``. The registers become outputs, so that one that is X can be named.
_WITH_X = """
memory_collect; memory_map; setundef -undriven -undef; opt_expr -keepdc; opt_clean
chtype -map $eqx $eq; chtype -map $nex $ne; techmap -map wire.v t:$dlatch; bmuxmap; demuxmap
opt_clean; expose -dff; async2sync; dffunmap
xprop -assume-def-inputs -split-outputs -required; chformal -remove; opt_clean
"""
#: A part with a real latch has already been refused, so a latch that is left is always enabled.
_LATCH_AS_WIRE = r"""
module \$dlatch #(parameter WIDTH = 1, EN_POLARITY = 1) (input EN, input [WIDTH-1:0] D,
                                                        output [WIDTH-1:0] Q);
    assign Q = D;
endmodule
"""


def synthesize(socket: Socket, design: Design) -> LutNetwork:
    """The part as hardware, in which an X becomes 0. Raises ``Unfit`` unless it fits."""
    return fitting_network(socket, _module(design, _AS_BUILT), declares_clock=design.has_x)


def read_component(socket: Socket, part: wiring.Component) -> LutNetwork:
    """Synthesise a component that a Python caller gave. Raises ``ValueError`` unless it fits."""
    if not isinstance(part, wiring.Component):
        raise ValueError(f"{socket.name} must be a wiring.Component, not {part!r}")
    return synthesize(socket, Design(rtlil.convert(part), has_x=False))


def synthesize_with_x(design: Design) -> LutNetwork:
    """A network that also tracks X, for a design that fits. Each output and register NAME
    gets an extra output ``NAME_x``, whose bits are high where NAME is X or Z."""
    module = _module(design, _WITH_X)
    ports = module["ports"].items()
    module["ports"] = {re.sub("_d$", "", name): port for name, port in ports}
    return network_of(module)


def _module(design: Design, script: str) -> Any:
    inputs = {"design.il": design.rtlil, "wire.v": _LATCH_AS_WIRE}
    try:
        modules = json.loads(run_yosys(FLATTEN + script + _TO_LUTS, inputs, "out"))["modules"]
    except YosysError as error:  # pass on its message, without the prefixes on signal names
        raise Unfit(re.sub(r"ERROR: |\S+?\.(?=\\)|\\", "", error.cause).rstrip(".:")) from None
    return next(module for module in modules.values() if "top" in module["attributes"])
