"""From a design to a network of LUTs, through Yosys."""

import json
import re
from typing import Any

from yahtzee_plumbing.yosys import YosysError, run_yosys

from ..network import LutNetwork
from ..sockets import Socket
from .design import Design, Unfit
from .netlist import fitting_network, network_of

__all__ = ["FLATTEN", "synthesize", "synthesize_with_x"]

#: Leaves the design as one module, without what only a simulator would do. It resolves no X.
#: The names that it hides are those that GHDL makes up.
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
#: A part with a true latch has been refused by then.
_LATCH_AS_WIRE = r"""
module \$dlatch #(parameter WIDTH = 1, EN_POLARITY = 1) (input EN, input [WIDTH-1:0] D,
                                                        output [WIDTH-1:0] Q);
    assign Q = D;
endmodule
"""


def synthesize(socket: Socket, design: Design) -> LutNetwork:
    """The part as it is built, where an X becomes 0. Raises ``Unfit`` unless it fits."""
    return fitting_network(socket, _module(design, _AS_BUILT), declares_clock=design.has_x)


def synthesize_with_x(design: Design) -> LutNetwork:
    """A design that fits, with an output ``NAME_x`` beside each output and each register. That has
    a bit for each bit of it that is X or Z."""
    module = _module(design, _WITH_X)
    ports = module["ports"].items()
    module["ports"] = {re.sub("_d$", "", name): port for name, port in ports}
    return network_of(module)


def _module(design: Design, script: str) -> Any:
    inputs = {"design.il": design.rtlil, "wire.v": _LATCH_AS_WIRE}
    try:
        modules = json.loads(run_yosys(FLATTEN + script + _TO_LUTS, inputs, "out"))["modules"]
    except YosysError as error:  # its message, without its marks on names
        raise Unfit(re.sub(r"ERROR: |\S+?\.(?=\\)|\\", "", error.cause).rstrip(".:")) from None
    return next(module for module in modules.values() if "top" in module["attributes"])
