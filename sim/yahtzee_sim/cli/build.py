"""``yahtzee build``: one bitstream, or every one."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from yahtzee_fpga.boards import BOARDS, find_board
from yahtzee_fpga.build.bitstream import build
from yahtzee_fpga.build.report import Report
from yahtzee_fpga.build.vendor_flow import missing_tool
from yahtzee_fpga.design.games import GAMES
from yahtzee_fpga.design.offers import choose, targets
from yahtzee_fpga.design.target import Target
from yahtzee_plumbing.errors import Failure, UsageError, printable

from .edition import chosen_edition

__all__ = ["HOME", "chosen", "folder_for", "main", "print_notes", "summary"]

HOME = Path("build")
HEADINGS = (
    *("Board", "Game", "Display", "Coach", "LUTs", "Flip-flops", "Logic cells", "Block RAMs"),
    *("Clock, MHz", "Reaches, MHz"),
)


def main(args: Namespace) -> None:
    if args.board == "all":
        _build_all(args)
    else:
        target = chosen(args)
        folder = folder_for(target, args.output)
        print(summary(build(target, folder), folder), flush=True)
        print_notes(target)


def chosen(args: Namespace) -> Target:
    display = "serial" if args.display is None else args.display
    return choose(find_board(args.board), args.game, display, chosen_edition(args))


def folder_for(target: Target, output: Path | None) -> Path:
    return output or HOME / target.name


def print_notes(target: Target) -> None:
    for note in target.notes:
        print(f"Note: {note}", file=sys.stderr, flush=True)


def summary(report: Report, folder: Path) -> str:
    lines = [
        printable(f"bitstream    {folder / report.bitstream}"),
        f"logic cells  {_logic(report)}",
        f"block RAMs   {_ram(report)}",
    ]
    for name, clock in report.clocks.items():
        reach = f", and it could run at {clock.fmax_mhz:.1f}" if clock.fmax_mhz else ""
        lines.append(f"{f'{name} clock':13}{clock.mhz:g} MHz{reach}")
    return "\n".join(lines)


def _build_all(args: Namespace) -> None:
    """Print a row of a Markdown table for each build. A failed build does not stop the rest."""
    if args.display is not None or args.game != "handheld":
        raise UsageError(
            "`build all` builds every game and display: leave out --game and --display"
        )
    _print_row(HEADINGS)
    _print_row(("---",) * 4 + ("--:",) * 6)
    editions = {game: chosen_edition(Namespace(**vars(args) | {"game": game})) for game in GAMES}
    failed = []
    for board in BOARDS.values():
        if tool := missing_tool(Target(board)):
            print(f"{board.name}: left out, as {tool} is not on PATH", file=sys.stderr, flush=True)
            continue
        for offered in targets(board, coach=args.coach):
            target = replace(offered, edition=editions[offered.game.name])
            try:
                _print_row(_row(build(target, (args.output or HOME) / target.name)))
            except Failure as error:
                lines = map(printable, f"{target.name}: {error}".split("\n"))
                print(*lines, sep="\n", file=sys.stderr, flush=True)
                failed.append(target.name)
    if failed:
        raise Failure(f"these did not build: {', '.join(failed)}")


def _print_row(cells: tuple[str, ...]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def _row(report: Report) -> tuple[str, ...]:
    return (
        *(report.board, report.game, report.display, "yes" if report.coach else "no"),
        *(_figure(report.luts), _figure(report.flip_flops), _logic(report), _ram(report)),
        *(f"{report.clock_mhz:g}", _figure(report.fmax_mhz, ".1f")),
    )


def _figure(value: float | None, form: str = ",") -> str:
    return "?" if value is None else format(value, form)


def _logic(report: Report) -> str:
    used, available = report.logic_cells, report.logic_cells_available
    return f"{used:,} of {available:,} ({used / available:.0%})" if used and available else "?"


def _ram(report: Report) -> str:
    return f"{_figure(report.block_rams)} of {_figure(report.block_rams_available)}"
