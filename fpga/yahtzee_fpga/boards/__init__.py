"""The boards that come with the project, and those in users' own files."""

import runpy

from ..board import Board
from ..plumbing.errors import UsageError, unknown
from . import icebreaker, icestick, tang_nano_9k, ulx3s

__all__ = ["BOARDS", "find_board"]

BOARDS = {
    board.name: board
    for board in (
        icestick.BOARD,
        icebreaker.BOARD,
        ulx3s.BOARD_12F,
        ulx3s.BOARD_85F,
        tang_nano_9k.BOARD,
    )
}


def find_board(name: str) -> Board:
    """A board by its name, or the ``BOARD`` of the Python file at that path."""
    if name in BOARDS:
        return BOARDS[name]
    if not name.endswith(".py"):
        raise UsageError(unknown("board", name, BOARDS))
    try:
        board = runpy.run_path(name).get("BOARD")
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None
    except Exception as error:
        raise UsageError(f"{name}: {type(error).__name__}: {error}") from None
    if not isinstance(board, Board):
        raise UsageError(f"{name} must set BOARD to a yahtzee_fpga.board.Board")
    return board
