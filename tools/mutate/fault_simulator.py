"""Parallel fault simulation: which mutants could a scenario kill at all?

A scenario sees only the pins, so a mutant whose pins never differ passes it. This replays a
scenario's inputs on all mutants at once, each in one bit of a wide word. It only saves time: a kill
is always a scenario that really failed.
"""

import ctypes
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from string import Template

from .abc import as_verilog
from .netlist import Blif

ZIG_CC = "-m ziglang cc -O1 -march=native -w -nostdlib -shared -fPIC replay.c -o replay.so"
REPLAY_C = Template("""
typedef unsigned long long word;
typedef word lanes __attribute__((vector_size(8 * $words)));

/* `drives` is rows of (cycle, input, level), and then a cycle that is never reached. Sets
   first[n] to the cycle in which mutant n's pins first differ from those of lane 0. */
void replay(int cycles, const int *drives, int *first) {
  const lanes none = {0};
  lanes in[$inputs] = {0}, seen = none $flip_flops;
  for (int lane = 0; lane < 64 * $words; lane++) { $select }
  for (int cycle = 0; cycle < cycles; cycle++) {
    for (; drives[0] == cycle; drives += 3) in[drives[1]] = none - (word)drives[2];
    lanes differ = none;
    $cycle
    for (int w = 0; w < $words; w++)
      for (word fresh = differ[w] & ~seen[w]; fresh; fresh &= fresh - 1)
        first[64 * w + __builtin_ctzll(fresh)] = cycle;
    seen |= differ;
  }
}
""")


class FaultSimulator:
    """The mutants 1 to ``count`` of ``gates``, compiled for this machine."""

    def __init__(self, gates: Blif, count: int) -> None:
        self._words = 1 << (count // 64).bit_length()
        self._ports = defaultdict(list)  # each bit of a port, and its place in `in`
        for place, name in enumerate(gates.inputs):
            port, _, bit = name.rstrip("]").partition("[")
            self._ports[port].append((int(bit or 0), place))
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "replay.c").write_text(self._source(gates))
            subprocess.run([sys.executable, *ZIG_CC.split()], cwd=scratch, check=True)
            self._replay = ctypes.CDLL(str(Path(scratch, "replay.so"))).replay

    def differences(self, cycles: int, drives: list[tuple[int, str, int]]) -> dict[int, int]:
        """Each mutant that shows under these ``(cycle, port, value)``, and its first cycle."""
        rows = []
        for cycle, port, value in drives:
            for bit, place in self._ports[port]:
                rows += [cycle, place, value >> bit & 1]
        first = (ctypes.c_int * (64 * self._words))(*[-1] * (64 * self._words))
        self._replay(cycles, (ctypes.c_int * (len(rows) + 1))(*rows, -1), first)
        return {mutant: cycle for mutant, cycle in enumerate(first) if cycle >= 0}

    def _source(self, gates: Blif) -> str:
        """ABC's Verilog is C already, but for its keywords and constants."""
        text = as_verilog(gates).replace("1'b0", "none").replace("1'b1", "~none")
        text = re.sub(r"\bpi0*(\d+)", r"in[\1]", text)
        flip_flops = re.findall(r"(lo\d+) <= (li\d+)", text)
        cycle = [f"lanes {gate}" for gate in re.findall(r"assign (.*)", text)]
        for pin in re.findall(r"assign (po\d+)", text):
            cycle.append(f"differ |= {pin} ^ (none - ({pin}[0] & 1));")
        cycle += [f"{q} = {d};" for q, d in flip_flops]
        return REPLAY_C.substitute(
            words=self._words,
            inputs=len(gates.inputs),
            flip_flops="".join(f", {q} = none" for q, _ in flip_flops),
            select="".join(
                f"in[{place}][lane / 64] |= (word)(lane >> {bit} & 1) << lane % 64;"
                for bit, place in self._ports["mutant"]
            ),
            cycle="\n".join(cycle),
        )
