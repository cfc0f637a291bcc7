"""``yahtzee boards``: the boards, or one board's wiring."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from yahtzee_fpga.board import Board
from yahtzee_fpga.boards import BOARDS, CHIPS, find_board
from yahtzee_fpga.design.chip import Chip
from yahtzee_fpga.design.games import GAMES, Game
from yahtzee_fpga.design.offers import candidates, refusal, targets
from yahtzee_fpga.design.target import Target
from yahtzee_fpga.vendors.family import OpenFamily
from yahtzee_fpga.wires import Wire
from yahtzee_plumbing.errors import UsageError

__all__ = ["main"]


def main(args: Namespace) -> None:
    print(_overview() if args.board is None else _wiring(find_board(args.board)))


def _overview() -> str:
    rows = [["BOARD", *(game.upper() for game in GAMES), "COACH", "TOOLS"]]
    for name, board in (BOARDS | CHIPS).items():
        offered = targets(board)
        displays = [" ".join(_displays(offered, game)) or "-" for game in GAMES.values()]
        coach = "yes" if targets(board, coach=True) else "no room"
        rows.append([name, *displays, coach, _tools(offered[0])])
    hints = [
        "For a board's wiring: yahtzee boards BOARD",
        "BOARD may also be a board file, FILE.py, or an Amaranth platform, module:Class.",
    ]
    return "\n".join([*_columns(rows), "", *hints])


def _tools(target: Target) -> str:
    if isinstance(target.board, Chip):
        return target.board.maker
    return "open" if isinstance(target.family, OpenFamily) else target.family.toolchain


def _displays(offered: Sequence[Target], game: Game) -> list[str]:
    return [target.display.name for target in offered if target.game is game]


def _wiring(board: Board) -> str:
    """Each wire once, under the displays that it is for."""
    plain, coached = targets(board), targets(board, coach=True)
    if not plain:
        declared = [each for each in candidates(board) if each.has_display_pins]
        raise UsageError(f"nothing can be built: {refusal([*declared, Target(board)][0])}")
    lines = [board.title, *dict.fromkeys(note for target in plain for note in target.notes)]
    for game in GAMES.values():
        groups: dict[str, list[Wire]] = {}
        offered = [target for target in plain + coached if target.game is game]
        for wire in dict.fromkeys(wire for target in offered for wire in target.wires):
            users = [target for target in offered if wire in target.wires]
            heading = ", ".join(dict.fromkeys(_displays(users, game)))
            heading += ", with --coach" * all(target.coach for target in users)
            groups.setdefault(heading, []).append(wire)
        for heading, wires in groups.items():
            table = _columns(_rows(board, wires))
            lines += ["", f"{game.name}: {heading}", *(f"  {line}" for line in table)]
    return "\n".join([*lines, *_not_offered(board)])


def _rows(board: Board, wires: Sequence[Wire]) -> list[list[str]]:
    if isinstance(board, Chip):  # its pins have one name
        rows = [[wire.net.name, wire.pin.label, wire.goes_to] for wire in wires]
        return [["SIGNAL", "PIN", "GOES TO"], *rows]
    rows = [[wire.net.name, wire.pin.label, wire.pin.site, wire.goes_to] for wire in wires]
    return [["SIGNAL", "BOARD", "FPGA", "GOES TO"], *rows]


def _not_offered(board: Board) -> list[str]:
    """Why each target is not offered. `--coach` is listed only if the target works without it."""
    reasons: dict[str, list[str]] = {}
    for target in candidates(board):
        plain = refusal(target)
        if reason := plain or refusal(replace(target, edition=target.edition.with_coach())):
            what = f"{target.game.name} {target.display.name}{'' if plain else ' --coach'}"
            reasons.setdefault(reason, []).append(what)
    lines = [f"  {', '.join(names)}: {reason}" for reason, names in reasons.items()]
    return ["", "Not offered", *lines] if lines else []


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
