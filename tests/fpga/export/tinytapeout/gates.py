"""A gate-level simulator that knows X, and is fast enough for a whole game.

Yosys maps a design to gates, and spells those in ANDs and inverters. Each net then becomes two
variables of a C loop: whether it is surely 1, and whether it is surely 0. X is neither. A gate
knows only its own inputs, so `a & ~a` is X for an unknown `a`, as in any Verilog simulator.
"""

import ctypes
import re
import subprocess
import sys

import numpy as np

from yahtzee_plumbing.yosys import run_yosys

#: Where each port lies in a word of inputs, and in one of outputs.
INPUTS = {"ui_in": 0, "uio_in": 8, "rst_n": 16, "ena": 17, "clk": 18}
OUTPUTS = {"uo_out": 0, "uio_out": 8, "uio_oe": 16}

# Resets and enables become logic first, so that ABC may mix them with the rest, as for a chip.
_MAP = """
    read_verilog design.v; synth -flatten -noabc -top {top}; dffunmap
    abc -g AND,NAND,OR,NOR,XOR,XNOR,MUX; aigmap; opt_clean -purge
    write_aiger -ascii -symbols out.aag
"""
_LOOP = """
void run(int clocks, const unsigned *inputs, unsigned *ones, unsigned *zeros) {
  for (int clock = 0; clock < clocks; clock++) {
    %s
  }
}
"""


def _bit(symbol, ports):
    port, bit = re.match(r"(\w+)(?:\[(\d+)\])?", symbol).groups()
    return ports[port] + int(bit or 0)


def _to_c(aiger):
    """In AIGER, net `n ^ 1` is the inverse of net `n`. So `s{n}` says that `n` is surely 1, and
    `s{n ^ 1}` that it is surely 0."""
    header, *lines = aiger.splitlines()
    rows = (list(map(int, line.split())) for line in lines)
    inputs, latches, outputs, ands = (
        [next(rows) for _ in range(int(count))] for count in header.split()[2:6]
    )
    symbols = dict(line.split(" ", 1) for line in lines if re.match(r"[io]\d+ ", line))

    state, body = [], ["const unsigned s0 = 0, s1 = 1;"]
    for index, (net,) in enumerate(inputs):
        bit = _bit(symbols[f"i{index}"], INPUTS)
        body.append(f"unsigned s{net} = inputs[clock] >> {bit} & 1, s{net ^ 1} = !s{net};")
    for q, _, *given in latches:
        init = given[0] if given else 0  # its own number stands for none
        state.append(f"static unsigned s{q} = {int(init == 1)}, s{q ^ 1} = {int(init == 0)};")
    for net, a, b in ands:
        body.append(f"unsigned s{net} = s{a} & s{b}, s{net ^ 1} = s{a ^ 1} | s{b ^ 1};")
    bits = [(net, _bit(symbols[f"o{index}"], OUTPUTS)) for index, (net,) in enumerate(outputs)]
    for name, inverse in (("ones", 0), ("zeros", 1)):
        body.append(f"{name}[clock] = {' | '.join(f's{n ^ inverse} << {at}' for n, at in bits)};")
    rails = [(q ^ inverse, d ^ inverse) for q, d, *_ in latches for inverse in (0, 1)]
    body += [f"unsigned next{q} = s{d};" for q, d in rails]
    body += [f"s{q} = next{q};" for q, _ in rails]
    return "\n".join(state) + _LOOP % "\n".join(body), all(row[2:] == row[:1] for row in latches)


class Gates:
    """The module `top`, which has a chip's ports. `starts_from_x` says that all of it does."""

    def __init__(self, verilog, top, folder):
        aiger = run_yosys(_MAP.format(top=top), {"design.v": verilog}, "out.aag")
        source, self.starts_from_x = _to_c(aiger)
        folder.mkdir()
        (folder / "gates.c").write_text(source)
        zig = [sys.executable, "-m", "ziglang", "cc", "-O1", "-g0", "-shared", "-nostdlib"]
        subprocess.run([*zig, "gates.c", "-o", "gates.so"], cwd=folder, check=True)
        self._library = ctypes.CDLL(str(folder / "gates.so"))

    def run(self, inputs):
        """A clock for each word. Returns the outputs before each edge, and which of them were X."""
        inputs = np.ascontiguousarray(inputs, np.uint32)
        ones, zeros = np.zeros_like(inputs), np.zeros_like(inputs)
        arrays = (each.ctypes.data_as(ctypes.c_void_p) for each in (inputs, ones, zeros))
        self._library.run(len(inputs), *arrays)
        return ones, ~(ones | zeros) & 0xFFFFFF
