"""``yahtzee bench``: the figures of docs/reference/performance.md, as Markdown tables."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import Any

from yahtzee_fpga.export.area import area_by_module, area_of
from yahtzee_fpga.export.verilog import export
from yahtzee_plumbing.errors import require_extra
from yahtzee_plumbing.yosys import yosys_version

from ..bench.cycles import engine_rate, icarus_rate, verilator_rate
from ..bench.models import hint_seconds, models, solver_figures
from ..bench.scripts import time_script

__all__ = ["main"]

AREA_COLUMNS = ("LUT4", "Flip-flops", "Carries", "Block RAMs")
DESIGNS: dict[str, dict[str, Any]] = {
    "Handheld": {"part": "handheld"},
    "Scorer": {"part": "scorer"},
    "Coach": {"part": "coach"},
    "Handheld with the coach": {"part": "handheld", "coach": True},
    "Table game, serial": {"part": "table"},
    "Table game, VGA": {"part": "table", "display": "vga"},
    "Table game, VGA, with the coach": {"part": "table", "display": "vga", "coach": True},
}


def main(args: Namespace) -> None:
    if args.only != "area":
        require_extra("compiled", "ziglang", "wasmtime")
    if args.only != "speed":
        _area()
    if args.only != "area":
        print("Measuring speed: a few minutes, on an otherwise idle machine", file=sys.stderr)
        _simulators()
        _models()
        _scripts()


def _table(heads: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """Prints each row as soon as it is measured."""
    heads = list(heads)
    print(f"| {' | '.join(heads)} |\n|---|{'--:|' * (len(heads) - 1)}", flush=True)
    for row in rows:
        cells = (f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
    print()


def _area() -> None:
    print(f"Measuring area with {yosys_version()}", file=sys.stderr)
    rows = ([name, *area_of(export(**choices))] for name, choices in DESIGNS.items())
    _table(["Design", *AREA_COLUMNS], rows)
    modules = sorted(area_by_module(export()).items(), key=lambda row: -row[1].luts)
    rows = ([re.sub(r"^\w+\.|\$\d+", "", name), *area] for name, area in modules if any(area))
    _table(["Module of the handheld", *AREA_COLUMNS], rows)


def _simulators() -> None:
    rates = {
        "amaranth.sim": engine_rate("python"),
        "Icarus": icarus_rate(),
        "Compiled engine": engine_rate("compiled"),
        "Verilator": verilator_rate(),
    }
    base = rates["amaranth.sim"] or 0
    _table(
        ["Simulator", "Cycles a second", "Times amaranth.sim"],
        (
            [name, round(rate), round(rate / base)] if rate else [name, "not installed", ""]
            for name, rate in rates.items()
        ),
    )
    if rates["Verilator"]:
        ratio = (rates["Compiled engine"] or 0) / rates["Verilator"]
        print(f"The compiled engine is {ratio:.1f} times as fast as Verilator.\n", flush=True)


def _models() -> None:
    _table(
        ["Compiled model", "Seconds to build", "Cycles a second", "Of a core, for real time"],
        (
            [name, round(seconds), round(rate), f"{clock_hz / rate:.2%}"]
            for name, seconds, rate, clock_hz in models()
        ),
    )
    print(f"The slowest hint of a game takes {hint_seconds():.2f} s.", flush=True)
    seconds, megabytes = solver_figures()
    print(f"The review's solver takes {seconds:.2f} s and {megabytes:.0f} MB.\n", flush=True)


def _scripts() -> None:
    plan = [("python", 2), ("compiled", 100), ("compiled", 1000)]
    runs = [(engine, time_script(engine, count)) for engine, count in plan]
    slowest = runs[0][1].seconds / runs[0][1].games
    _table(
        ["`yahtzee run --json`", "Games", "Seconds", "Peak MB", "Times the Python engine"],
        (
            [engine, count, f"{seconds:.1f}", round(peak), round(slowest * count / seconds)]
            for engine, (count, seconds, peak) in runs
        ),
    )
