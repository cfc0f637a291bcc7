"""What a build used, and whether it meets its clocks, from Yosys's and nextpnr's own files."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from yahtzee_plumbing.errors import Failure

from ..design.chip import ChipTarget
from ..design.target import Target
from ..vendors.family import NAME, OpenFamily
from ..vendors.hdmi import Hdmi

__all__ = ["Report", "Timing", "make_report", "what_was_built"]


@dataclass(frozen=True)
class Timing:
    """``fmax_mhz`` is None for a clock in which nextpnr finds no path to time."""

    mhz: float
    fmax_mhz: float | None


@dataclass(frozen=True, kw_only=True)
class Report:
    """What ``report.json`` holds. Yosys counts the LUTs and flip-flops, and nextpnr the rest. With
    Vivado or Quartus, a figure that is missing from their reports is None."""

    board: str
    game: str
    display: str
    rules: str
    coach: bool
    bitstream: str
    luts: int | None
    flip_flops: int | None
    logic_cells: int | None
    logic_cells_available: int | None
    block_rams: int | None
    block_rams_available: int | None
    clock_mhz: float
    fmax_mhz: float | None
    clocks: Mapping[str, Timing]


def what_was_built(target: Target) -> dict[str, Any]:
    return {
        "board": target.board.name,
        "game": target.game.name,
        "display": target.display.name,
        "rules": str(target.rules),
        "coach": target.coach,
        "bitstream": None if isinstance(target, ChipTarget) else NAME + target.family.bitstream,
    }


def make_report(target: Target, family: OpenFamily, cells: Counter[str], placed: Any) -> Report:
    """``placed`` is nextpnr's report. Raises ``Failure`` unless the design meets its timing."""

    def count(pattern: str) -> int:
        return sum(number for kind, number in cells.items() if re.fullmatch(pattern, kind))

    names = _names_of_nets(target.clocks, placed)
    clocks = _check_clocks(target.clocks, names, placed)
    if isinstance(source := target.clock_source, Hdmi) and source.crossing_clocks:
        _check_crossing(source.crossing_clocks * 1e9 / target.clocks["bit"], names, placed)
    logic, ram = (placed["utilization"][kind] for kind in (family.logic, family.ram))
    return Report(
        **what_was_built(target),
        luts=sum(count(pattern) * each for pattern, each in family.luts),
        flip_flops=count(family.flip_flops),
        logic_cells=logic["used"],
        logic_cells_available=logic["available"],
        block_rams=ram["used"],
        block_rams_available=ram["available"],
        clock_mhz=clocks["game"].mhz,
        fmax_mhz=clocks["game"].fmax_mhz or 0,
        clocks=clocks,
    )


def _names_of_nets(clocks: Mapping[str, float], placed: Any) -> dict[str, str]:
    """Which of our clocks each net is. nextpnr renames nets, so they are matched by frequency.
    That also shows that nextpnr has read each constraint."""
    names = {}
    for net, timed in placed["fmax"].items():
        hz = timed["constraint"] * 1e6
        name = min(clocks, key=lambda name: abs(clocks[name] - hz))
        if not math.isclose(clocks[name], hz, rel_tol=0.002):
            raise Failure(f"nextpnr timed {net} at {hz / 1e6:g} MHz, which no clock here has")
        names[net] = name
    if "game" not in names.values():
        raise Failure("nextpnr did not time the game's clock")
    return names


def _check_clocks(
    clocks: Mapping[str, float], names: Mapping[str, str], placed: Any
) -> dict[str, Timing]:
    """nextpnr checks the timing too, but a user's option can make it ignore a failure."""
    timings = {}
    for name, hz in clocks.items():
        reached = [placed["fmax"][net]["achieved"] for net in names if names[net] == name]
        mhz = round(hz / 1e6, 6)
        if reached and min(reached) < mhz:
            raise Failure(f"timing fails: {min(reached):.2f} MHz, with a {name} clock of {mhz:g}")
        timings[name] = Timing(mhz, round(min(reached), 2) if reached else None)
    return timings


def _check_crossing(most_ns: float, names: Mapping[str, str], placed: Any) -> None:
    """nextpnr measures the path from the pixel clock to the bit clock, but does not check it."""

    def ends(path: Any) -> list[str | None]:
        return [names.get(path[end].partition(" ")[2]) for end in ("from", "to")]  # "posedge NET"

    crossings = [path for path in placed["critical_paths"] if ends(path) == ["game", "bit"]]
    if not crossings:
        raise Failure("nextpnr did not time the path from the pixel clock to the bit clock")
    ns = max(sum(step["delay"] for step in path["path"]) for path in crossings)
    if ns > most_ns:
        raise Failure(f"timing fails: {ns:.1f} ns to the bit clock, which allows {most_ns:.1f}")
