"""Cycles a second, on four simulators. Each runs the same harness, with ROLL and SELECT pressed in
turn, and a new game now and then, so that it is playing throughout."""

import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from yahtzee_fpga.export.verilog import to_verilog
from yahtzee_hdl import LfsrDice
from yahtzee_hdl.handheld.ports import BUTTON_PINS
from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import Failure

from ..handheld.device import Button
from ..handheld.engines import open_engine
from ..handheld.engines.base import Stimulus
from ..handheld.harness import Harness

__all__ = ["engine_rate", "icarus_rate", "rate_of", "verilator_rate"]

MIN_SECONDS = 2
SLOT = 256  # cycles
TURN = [Button.ROLL, 0, 0, Button.SELECT, 0, Button.SELECT, 0]
GAME = [*TURN * 13, *[Button.NEW_GAME] * 5]

PORTS = f".clk, .rst, .buttons, .faces(15'd0), .seed(31'd{LfsrDice.START}), .com, .com_oe, .seg"
BENCH = f"""
module bench(input clk, output reg [31:0] sum = 0);
  reg rst = 1;
  reg [{len(BUTTON_PINS) - 1}:0] buttons = 0;
  reg [31:0] cycle = 0;
  wire [3:0] com, com_oe;
  wire [31:0] seg;
  harness dut({PORTS});
  always @(posedge clk) begin
    rst <= 0;
    cycle <= cycle + 1;
    sum <= sum + (seg ^ {{com, com_oe}});
    if (cycle % {SLOT} == 0) case (cycle / {SLOT} % {len(GAME)})
      {" ".join(f"{slot}: buttons <= {int(buttons)};" for slot, buttons in enumerate(GAME))}
    endcase
  end
endmodule
"""
ICARUS_MAIN = """
module main;
  reg clk = 0;
  integer cycles;
  wire [31:0] sum;
  bench bench(clk, sum);
  initial if ($value$plusargs("%d", cycles)) begin
    repeat (2 * cycles) #1 clk = !clk;
    $display(sum);
  end
endmodule
"""
VERILATOR_MAIN = """
#include "Vbench.h"
int main(int, char **argv) {
  Vbench bench;
  bench.clk = 0, bench.eval();  // or Verilator would miss the first edge
  for (long edges = 2 * atol(argv[1]); edges--;) bench.clk = !bench.clk, bench.eval();
  printf("%u", bench.sum);
}
"""


def rate_of(play: Callable[[int], object], cycles: int = len(GAME) * SLOT) -> float:
    """``play(count)`` runs ``count`` times ``cycles``. The count grows until a run takes long
    enough to measure."""
    count = 1
    while True:
        start = time.perf_counter()
        play(count)
        seconds = time.perf_counter() - start
        if seconds >= MIN_SECONDS:
            return count * cycles / seconds
        count = max(2 * count, int(1.2 * count * MIN_SECONDS / seconds))


def engine_rate(name: str, *, coach: bool = False) -> float:
    """One of our engines, with its virtual LCD watching."""
    engine = open_engine(name, Edition(coach=coach), 0)
    stimuli = [Stimulus(SLOT, int(buttons)) for buttons in GAME]
    return rate_of(lambda count: [engine.run(stimuli) for _ in range(count)])


def icarus_rate() -> float | None:
    """None if it is not installed."""
    return _external(ICARUS_MAIN, "main.v", "iverilog -g2012 -o sim", "vvp sim")


def verilator_rate() -> float | None:
    """None if it is not installed."""
    build = "verilator --cc --exe --build -O3 -Wno-fatal -MAKEFLAGS OPT_FAST=-O2 --top-module bench"
    return _external(VERILATOR_MAIN, "main.cc", build, "obj_dir/Vbench")


def _external(main: str, main_name: str, build: str, simulate: str) -> float | None:
    if not shutil.which(build.split()[0]):
        return None
    with tempfile.TemporaryDirectory(prefix="yahtzee-") as scratch:

        def call(command: str) -> None:
            done = subprocess.run(command.split(), cwd=scratch, capture_output=True, text=True)
            if done.returncode:
                cause = done.stderr.strip().rpartition("\n")[2]
                raise Failure(f"{command.split()[0]} failed: {cause}")

        Path(scratch, "bench.v").write_text(to_verilog(Harness(), "harness") + BENCH, "utf-8")
        Path(scratch, main_name).write_text(main, "utf-8")
        call(f"{build} bench.v {main_name}")
        return rate_of(lambda count: call(f"{simulate} +{count * len(GAME) * SLOT}"))
