"""Running the checker on a part that has been read, and making a waveform of its fault."""

import json

from yahtzee_hdl import HouseRules
from yahtzee_plumbing.workers import Stage, begin
from yahtzee_plumbing.yosys import run_yosys

from .check.verdict import Stimulus, Verdict
from .reading.source import Source
from .reading.synthesis import FLATTEN, synthesize_with_x
from .sockets import Socket

__all__ = ["examine", "waveform"]

CHECKING = Stage("checking it", 60, "Does it have very many registers, or wide arithmetic?")


def examine(socket: Socket, source: Source, rules: HouseRules) -> Verdict:
    """The verdict. A part whose simulation and synthesis would differ fails every test."""
    design = source.design
    if design.mismatches:
        return socket.failing_all(design.mismatches[0])
    network = synthesize_with_x(design) if design.has_x else source.network
    begin(CHECKING)
    return socket.verdict_on(network, rules)


def waveform(source: Source, stimulus: Stimulus) -> str:
    """Run ``stimulus`` in Yosys's simulator. Return a VCD file with all the user's signals."""
    widths = {name: len(nets) for name, nets in source.network.inputs}
    ports = [name for name in stimulus.ports if name in widths]
    clocked = "rst" in widths

    def bits(inputs: tuple[int, ...]) -> str:
        values = dict(zip(stimulus.ports, inputs, strict=True))
        return "".join(f"{values[name]:0{widths[name]}b}" for name in reversed(ports))

    witness = {
        "format": "Yosys Witness Trace",
        "clocks": [{"path": ["\\clk"], "edge": "posedge", "offset": 0}] * clocked,
        "signals": [
            {"path": [f"\\{name}"], "width": widths[name], "offset": 0, "init_only": False}
            for name in ports
        ],
        "steps": [{"bits": bits(inputs)} for inputs in stimulus.clocks],
    }
    script = f"""{FLATTEN}
        rename -hide w:*$*; memory_collect; memory_map
        sim -q -hdlname -timescale 1us -append {int(not clocked)} -r case.yw -vcd case.vcd"""
    inputs = {"design.il": source.design.rtlil, "case.yw": json.dumps(witness)}
    return run_yosys(script, inputs, "case.vcd")
