"""Builds the handheld on each display of each platform in amaranth-boards that the open tools
take with no board file.

Run it as ``python -m tools.platforms``. It prints the table of them in docs/reference/hardware.md.
"""

import importlib
import inspect
import pkgutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import amaranth_boards
from amaranth.vendor import GowinPlatform, LatticeICE40Platform, LatticePlatform

from yahtzee_fpga.boards import find_board
from yahtzee_fpga.build.bitstream import build
from yahtzee_fpga.design.games import HANDHELD
from yahtzee_fpga.design.offers import targets
from yahtzee_fpga.vendors import open_platform
from yahtzee_plumbing.errors import YahtzeeError

HEADING = (
    "| After `amaranth_boards.` | FPGA | Board's clock, MHz | Game's clock, MHz "
    "| Displays | Room for the table game and the coach |\n|---|---|--:|--:|---|---|"
)


def platforms_with_a_uart() -> Iterator[str]:
    """Each iCE40, ECP5 and Gowin platform that has one, as ``module:Class``."""
    for found in pkgutil.iter_modules(amaranth_boards.__path__, "amaranth_boards."):
        if found.ispkg:
            continue
        module = importlib.import_module(found.name)
        classes: list[tuple[str, Any]] = inspect.getmembers(module, inspect.isclass)
        for name, kind in classes:
            if kind.__module__ != found.name or inspect.isabstract(kind):
                continue
            if issubclass(kind, LatticePlatform):
                supported = kind.device.startswith("LFE5")
            elif issubclass(kind, GowinPlatform):
                supported = not kind.part.startswith("GW5")  # Amaranth itself refuses these
            else:
                supported = issubclass(kind, LatticeICE40Platform)
            if supported and ("uart", 0) in kind().resources:
                yield f"{found.name}:{name}"


def row(name: str) -> str:
    board = find_board(name)
    platform, offered = open_platform(board), targets(board)
    cells = [
        f"`{name.removeprefix('amaranth_boards.')}`",
        platform.family if isinstance(platform, GowinPlatform) else platform.device,
        f"{platform.default_clk_frequency / 1e6:g}",
        f"{offered[0].clocks['game'] / 1e6:g}",
        " ".join(f"`{each.display.name}`" for each in offered if each.game is HANDHELD),
        "yes" if any(each.game is not HANDHELD for each in offered) else "no",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> int:
    print(HEADING)
    failures = 0
    for name in platforms_with_a_uart():
        try:
            for target in targets(find_board(name)):
                if target.game is HANDHELD:
                    with tempfile.TemporaryDirectory() as folder:
                        build(target, Path(folder))
            print(row(name), flush=True)
        except YahtzeeError as error:
            print(f"{name}: {error}", file=sys.stderr)
            failures += 1
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
