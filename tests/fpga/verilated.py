"""An FPGA's top in Verilator, which takes derived clocks and vendors' models of their cells."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import numpy as np

MAIN = Path(__file__).with_name("verilated_main.cc")
VERILATOR = "verilator --cc --exe --build --top-module board -Wno-fatal -Wno-lint -Wno-style"


class Chip:
    """It has what `UartPins` asks of a compiled design. Each port is one pin."""

    def __init__(self, process, inputs, outputs):
        self.process, self.outputs = process, outputs
        self.levels, self.cycle = dict.fromkeys(inputs, 0), 0

    def set(self, port, level):
        assert port in self.levels
        self.levels[port] = int(level)

    def sample(self, samples, clocks_apart):
        """Run, and return a function that gives an output's samples."""
        levels = sum(level << bit for bit, level in enumerate(self.levels.values()))
        self.process.stdin.write(f"{levels} {samples} {clocks_apart}\n".encode())
        self.process.stdin.flush()
        self.cycle += samples * clocks_apart
        words = np.frombuffer(self.process.stdout.read(8 * samples), np.int64)
        return lambda port: words >> self.outputs.index(port) & 1

    def run(self, cycles, *, drive, watch):
        start, levels = self.cycle, []
        for offset, port, level in [*drive, (cycles, None, None)]:
            levels.append(self.sample(start + offset - self.cycle, 1)(*watch))
            if port:
                self.set(port, level)
        levels = np.concatenate(levels)
        return [(start + at, (levels[at],)) for at in np.flatnonzero(np.diff(levels, prepend=2))]


@contextmanager
def verilated(folder, arguments, top, *, clock, inputs, outputs):
    """`arguments` are Verilator's, with the sources. `top` is the module with those ports."""
    joined = [f".{clock}(crystal)"]
    joined += [f".{port}(inputs[{bit}])" for bit, port in enumerate(inputs)]
    joined += [f".{port}(outputs[{bit}])" for bit, port in enumerate(outputs)]
    (folder / "board.v").write_text(
        "module board (input crystal, input [31:0] inputs, output [63:0] outputs);\n"
        f"  {top} fpga ({', '.join(joined)});\nendmodule\n"
    )
    command = [*VERILATOR.split(), *arguments, "board.v", MAIN]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(folder / "obj_dir/Vboard", **pipes) as process:
        yield Chip(process, inputs, outputs)
