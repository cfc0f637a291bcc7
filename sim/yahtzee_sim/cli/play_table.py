"""``yahtzee play table``."""

import secrets
import sys
from argparse import Namespace
from contextlib import closing

from yahtzee_plumbing.errors import UsageError

from ..table.kept import KeptMatch
from ..table.lines import BoardLine, Line, SimulatedLine
from ..table.machine import TableMachine
from .edition import chosen_edition
from .play import UNSAVED, require_terminal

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
    line = BoardLine(args.port) if args.port else _simulated(args)
    try:
        with closing(line):
            play(line)
    finally:
        for notice in line.notices:
            print(notice, file=sys.stderr)


def _simulated(args: Namespace) -> Line:
    seed = secrets.randbits(64) if args.seed is None else args.seed
    machine = TableMachine(chosen_edition(args), seed)
    if args.use:
        print(UNSAVED, file=sys.stderr)
    if args.seed is not None or args.use:
        return SimulatedLine(machine)
    kept = KeptMatch(machine)
    if args.new:
        kept.start_anew()
    else:
        kept.resume()
    return SimulatedLine(machine, kept)
