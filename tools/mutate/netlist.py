"""The handheld's netlist, with every mutant in it behind the input ``mutant``."""

import random
import re
from dataclasses import dataclass, replace
from typing import Self

from amaranth.back import rtlil
from amaranth.lib import wiring

from yahtzee_plumbing.yosys import run_yosys
from yahtzee_sim.compiled import CompiledDesign

SELECT_BITS = 10


def synthesize(handheld: wiring.Component) -> str:
    """As 4-input LUTs and flip-flops. Its submodule ``loader``, which turns the input ``faces``
    into loaded dice, stays a module apart."""
    script = """read_rtlil design.il; setattr -mod -set keep_hierarchy 1 top.loader
        synth -flatten -top top -lut 4; opt_clean; write_rtlil out.il"""
    text = rtlil.convert(handheld, emit_src=False)
    return run_yosys(script, {"design.il": text}, "out.il")


def draw_mutations(netlist: str, count: int, seed: int) -> list[str]:
    """``mutate`` commands, each for one pin of one cell, drawn evenly from all that there are.

    Yosys's own sampling favours named wires, which here are the flip-flops: easy kills. So are
    their clock pins, which are left out. Synthesis does not always list the cells in one order.
    """
    script = f"read_rtlil in.il; sort; mutate -list 1000000 -seed {seed} -o out.ys top/t:$*"
    found = sorted(run_yosys(script, {"in.il": netlist}, "out.ys").splitlines())
    return random.Random(seed).sample([line for line in found if " -port C " not in line], count)


@dataclass(frozen=True)
class Blif:
    """A flat BLIF model, cut where it is edited."""

    inputs: list[str]
    outputs: list[str]
    body: str

    @classmethod
    def parse(cls, text: str) -> Self:
        _, inputs, outputs, body = re.split(r"\.inputs (.*)\n\.outputs (.*)\n", text)
        return cls(inputs.split(), outputs.split(), body)

    @property
    def flip_flops(self) -> list[str]:
        return re.findall(r"^\.latch +\S+ +(\S+)", self.body, re.MULTILINE)

    def tie(self, port: str, value: int) -> Self:
        """The model with one input port constant."""
        bits = [name for name in self.inputs if name.startswith(f"{port}[")]
        ties = "".join(f".names {port}[{n}]\n" + "1\n" * (value >> n & 1) for n in range(len(bits)))
        inputs = [name for name in self.inputs if name not in bits]
        return replace(self, inputs=inputs, body=ties + self.body)

    def __str__(self) -> str:
        inputs, outputs = " ".join(self.inputs), " ".join(self.outputs)
        return f".model top\n.inputs {inputs}\n.outputs {outputs}\n{self.body}"


def combine(netlist: str, mutations: list[str]) -> tuple[CompiledDesign, Blif]:
    """A design that is mutant ``n`` while ``mutant`` is ``n``, and sound at 0; and its gates."""
    lines = [f"{line} -ctrl mutant {SELECT_BITS} {n}" for n, line in enumerate(mutations, 1)]
    read = "\n".join(["read_rtlil in.il; setattr -mod -unset keep_hierarchy", *lines, ""])
    files = {"in.il": netlist}
    to_words = "write_verilog -noattr all.v; design -reset; read_verilog all.v"  # as CXXRTL needs
    to_gates = "flatten; dffunmap; techmap; opt_clean; write_blif out.blif"
    return (
        CompiledDesign.from_netlist(files, read + to_words, top="top"),
        Blif.parse(run_yosys(read + to_gates, files, "out.blif")),
    )
