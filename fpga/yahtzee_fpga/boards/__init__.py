"""The boards that come with the project, those in users' own files, and bare platforms."""

import runpy
from pathlib import Path

from yahtzee_plumbing.errors import UsageError, explain, unknown

from ..board import Board
from . import (
    arty_a7,
    basys3,
    de10_lite,
    icebreaker,
    icestick,
    nexys_a7,
    tang_nano_9k,
    tinytapeout,
    ulx3s,
)
from .bare import bare_board

__all__ = ["BOARDS", "CHIPS", "find_board"]

BOARDS = {
    board.name: board
    for board in (
        icestick.BOARD,
        icebreaker.BOARD,
        ulx3s.BOARD_12F,
        ulx3s.BOARD_85F,
        tang_nano_9k.BOARD,
        basys3.BOARD,
        nexys_a7.BOARD,
        arty_a7.BOARD,
        arty_a7.BOARD_100T,
        de10_lite.BOARD,
    )
}
#: These take no bitstream. Only `export project` and `boards` work with them.
CHIPS: dict[str, Board] = {tinytapeout.BOARD.name: tinytapeout.BOARD}


def find_board(name: str) -> Board:
    """A board by its name, the ``BOARD`` of a Python file, or a platform as ``module:Class``."""
    known = BOARDS | CHIPS
    if name in known:
        return known[name]
    if name.endswith(".py"):
        return _from_file(name)
    if ":" in name and "/" not in name:
        return bare_board(name)
    others = "BOARD may also be a board file, FILE.py, or an Amaranth platform, module:Class"
    raise UsageError(f"{unknown('board', name, known)}\n{others}")


def _from_file(name: str) -> Board:
    try:
        Path(name).open("rb").close()
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None
    try:
        board = runpy.run_path(name).get("BOARD")
    except (Exception, SystemExit) as error:
        raise UsageError(explain(name, error)) from None
    if not isinstance(board, Board):
        raise UsageError(f"{name} must set BOARD to a yahtzee_fpga.board.Board")
    return board
