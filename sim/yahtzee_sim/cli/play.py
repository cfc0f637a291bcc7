"""``yahtzee play``, for either game."""

import os
import secrets
import sys
from argparse import Namespace
from contextlib import closing

from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import UsageError

from ..handheld.device import Device
from ..handheld.engines import Engine, PythonEngine, has_compiler, open_engine
from ..handheld.link import BoardHandheld
from ..handheld.review.reviewer import Reviewer
from ..handheld.script.recorder import Recorder
from ..handheld.terminal.app import HandheldApp
from ..handheld.terminal.keeper import Keeper
from ..handheld.terminal.keys import NEW_GAME
from ..handheld.terminal.player import Observer, Player
from ..handheld.terminal.preview import PreviewApp
from ..handheld.terminal.screen import show
from ..handheld.terminal.session import play
from ..table.kept import KeptMatch
from ..table.lines import BoardLine, Line, SimulatedLine
from ..table.machine import TableMachine
from .edition import chosen_edition

__all__ = ["main"]

_UNSAVED = "A game with a part of your own is not saved."
_SLOW_HINTS = (
    "On the Python engine a hint takes many seconds. It is quick with --engine compiled,"
    " which needs the 'compiled' extra."
)


def main(args: Namespace) -> None:
    _check_flags(args)
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise UsageError("play needs a terminal; to play from a program, use `yahtzee run -`")
    if (kind := os.environ.get("TERM")) in ("dumb", "unknown"):
        raise UsageError(f"play needs a terminal that can move its cursor, and TERM is {kind}")
    seed = secrets.randbits(64) if args.seed is None else args.seed
    if args.game == "table":
        _play_table(args, seed)
    elif not sys.stderr.isatty():
        raise UsageError("play draws on standard error: do not redirect it")
    elif args.display:
        show(PreviewApp(args.display, chosen_edition(args), seed))
    else:
        _play_handheld(args, chosen_edition(args), seed)


def _check_flags(args: Namespace) -> None:
    table = args.game == "table"
    if table and args.record:
        raise UsageError("--record is for the handheld: the table game has no scripts")
    if table and args.engine == "python" and not args.port:
        raise UsageError("the table game is too big for the python engine; use --engine compiled")
    if args.display and (table or args.port or args.record or args.coach):
        raise UsageError("--display is a preview: leave out table, --port, --record and --coach")
    if args.port and args.seed is not None:
        raise UsageError("--seed is for a simulation: the board at --port rolls its own dice")
    if args.port and args.use and not args.record:
        raise UsageError("the board at --port has its own parts: give --use to yahtzee flash")
    if args.port and table and args.rules:
        raise UsageError("the board at --port has its own rules: give --rules to yahtzee flash")
    if args.port and table and args.new:
        raise UsageError("--new cannot end the match of the board at --port: switch it off and on")


def _is_saved(args: Namespace) -> bool:
    """A board keeps its own game. The other flags here start a game that the save is not for."""
    return args.seed is None and not (args.use or args.record or args.port)


def _play_handheld(args: Namespace, edition: Edition, seed: int) -> None:
    device: Device
    if args.port:
        device = BoardHandheld(args.port)
    else:
        device = open_engine(args.engine, edition, seed, real_time=True)
    with closing(device):
        observer: Observer | None = None
        reviewer = None
        if isinstance(device, Engine) and device.coach and has_compiler():
            device.notes_moves, reviewer = True, Reviewer(edition.rules, edition.scorer)
        if args.record:
            observer = Recorder(args.record, edition, overwrite=args.force)
        elif isinstance(device, Engine) and _is_saved(args):
            observer = Keeper(device, new=args.new)
        player = Player(device, observer)
        if args.port and args.new:
            player.press(NEW_GAME)
        no_coach = None if device.coach else _how_to_get_hints(args)
        slow = _SLOW_HINTS if isinstance(device, PythonEngine) else None
        opening = (no_coach or slow) if args.coach else None
        if args.use and not args.record:
            opening = f"{_UNSAVED} {opening or ''}".strip()
        app = HandheldApp(
            player, edition.rules, no_coach=no_coach, opening=opening, reviewer=reviewer
        )
        notices = play(app, on_a_board=bool(args.port))
    if _is_saved(args) and no_coach and not notices:
        print(no_coach, file=sys.stderr)


def _how_to_get_hints(args: Namespace) -> str:
    command = os.environ.get("YAHTZEE_LAUNCHER", "yahtzee")  # ./run sets it
    if args.port:
        return f"This board has no coach. For hints: {command} flash BOARD{args.game_flags} --coach"
    saved = ", and your game carries over" if _is_saved(args) else ""
    return f"For hints, use `{command} play{args.game_flags} --coach`{saved}."


def _play_table(args: Namespace, seed: int) -> None:
    if sys.platform == "win32":
        raise UsageError("play table needs a Unix terminal: use WSL, or PuTTY with a board")
    from ..table import console  # it needs Unix

    console.require_room()
    print("Starting the table game. Ctrl-C quits it.", file=sys.stderr)
    line = BoardLine(args.port) if args.port else _simulated_table(args, seed)
    try:
        with closing(line):
            console.play(line)
    finally:
        for notice in line.notices:
            print(notice, file=sys.stderr)


def _simulated_table(args: Namespace, seed: int) -> Line:
    machine = TableMachine(chosen_edition(args), seed)
    if args.use:
        print(_UNSAVED, file=sys.stderr)
    if not _is_saved(args):
        return SimulatedLine(machine)
    kept = KeptMatch(machine)
    kept.resume(new=args.new)
    return SimulatedLine(machine, kept)
