"""``yahtzee build``: one bitstream, or every one."""

import sys
from argparse import Namespace
from pathlib import Path

from yahtzee_fpga.boards import BOARDS, find_board
from yahtzee_fpga.flow import Report, build
from yahtzee_fpga.plumbing.errors import Failure, UsageError
from yahtzee_fpga.target import Target, choose, targets

__all__ = ["build_one", "chosen", "main"]

HOME = Path("build")
HEADINGS = (
    *("Board", "Game", "Display", "LUTs", "Flip-flops", "Logic cells", "Block RAMs"),
    *("Clock, MHz", "Reaches, MHz"),
)


def main(args: Namespace) -> None:
    if args.board == "all":
        _build_all(args)
    else:
        build_one(chosen(args), args.output)


def chosen(args: Namespace) -> Target:
    display = "serial" if args.display is None else args.display
    return choose(find_board(args.board), args.game, display, args.rules)


def build_one(target: Target, folder: Path | None) -> Path:
    """Build, print the figures, and return the bitstream's path."""
    folder = folder or HOME / target.name
    report = build(target, folder)
    print(
        f"bitstream    {folder / report.bitstream}\n"
        f"logic cells  {_logic(report)}\n"
        f"block RAMs   {_ram(report)}\n"
        f"clock        {report.clock_mhz:g} MHz, and it could run at {report.fmax_mhz:.1f}",
        flush=True,
    )
    return folder / report.bitstream


def _build_all(args: Namespace) -> None:
    """Go on past a failure. Standard output is the table in docs/boards.md."""
    if args.display is not None or args.game != "handheld":
        raise UsageError(
            "`build all` builds every game and display: leave out --game and --display"
        )
    rows: list[tuple[str, ...]] = [HEADINGS, ("---",) * 3 + ("--:",) * 6]
    failed = []
    for board in BOARDS.values():
        for offered in targets(board):
            target = choose(board, offered.game, offered.display, args.rules)
            try:
                rows.append(_row(build(target, (args.output or HOME) / target.name)))
            except Failure as error:
                print(f"{target.name}: {error}", file=sys.stderr, flush=True)
                failed.append(target.name)
    for row in rows:
        print(f"| {' | '.join(row)} |")
    if failed:
        raise Failure(f"these did not build: {', '.join(failed)}")


def _row(report: Report) -> tuple[str, ...]:
    return (
        *(report.board, report.game, report.display),
        *(f"{report.luts:,}", f"{report.flip_flops:,}", _logic(report), _ram(report)),
        *(f"{report.clock_mhz:g}", f"{report.fmax_mhz:.1f}"),
    )


def _logic(report: Report) -> str:
    used, available = report.logic_cells, report.logic_cells_available
    return f"{used:,} of {available:,} ({used / available:.0%})"


def _ram(report: Report) -> str:
    return f"{report.block_rams} of {report.block_rams_available}"
