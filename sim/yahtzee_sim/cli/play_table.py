"""``yahtzee play table``."""

import secrets
import sys
from argparse import Namespace
from contextlib import closing

from yahtzee_fpga.plumbing.errors import UsageError, require_extra
from yahtzee_hdl import Rules

from ..table.lines import BoardTable, Line, SimulatedTable
from .play import require_terminal

__all__ = ["main"]


def main(args: Namespace) -> None:
    if sys.platform == "win32":
        raise UsageError("play table needs a Unix terminal: use WSL, or PuTTY with a board")
    from ..table.console import play, require_room

    if args.engine == "python" and not args.port:
        raise UsageError("the table game is too big for the python engine; use --engine compiled")
    require_terminal()
    require_room()
    print("Starting the table game. Ctrl-C quits it.", file=sys.stderr)
    with closing(_line(args)) as line:
        play(line)


def _line(args: Namespace) -> Line:
    if args.port:
        return BoardTable(args.port)
    require_extra("compiled", "ziglang", "wasmtime")
    seed = secrets.randbits(64) if args.seed is None else args.seed
    return SimulatedTable.build(Rules(args.rules or Rules.CLASSIC), seed)
