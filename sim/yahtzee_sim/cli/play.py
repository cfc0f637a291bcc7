"""``yahtzee play``, for the handheld."""

import os
import secrets
import sys
from argparse import Namespace
from contextlib import closing, suppress

from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import UsageError

from ..handheld.device import Device
from ..handheld.engines import Engine, PythonEngine, open_engine
from ..handheld.review.reviewer import Reviewer
from ..handheld.saves import Keeper
from ..handheld.script.recorder import Recorder
from ..handheld.terminal.keys import NEW_GAME
from ..handheld.terminal.player import Observer, Player
from ..handheld.terminal.saver import Saver
from .edition import chosen_edition

__all__ = ["UNSAVED", "main", "require_terminal"]

UNSAVED = "A game with a part of your own is not saved."

_SLOW_HINTS = (
    "On the Python engine a hint takes many seconds. It is quick with --engine compiled,"
    " which needs the 'compiled' extra."
)


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise UsageError("play needs a terminal; to play from a program, use `yahtzee run -`")
    if (kind := os.environ.get("TERM")) in ("dumb", "unknown"):
        raise UsageError(f"play needs a terminal that can move its cursor, and TERM is {kind}")


def main(args: Namespace) -> None:
    require_terminal()
    if not sys.stderr.isatty():
        raise UsageError("play draws on standard error: do not redirect it")
    from ..handheld.terminal.screen import show
    from ..handheld.terminal.session import play

    edition = chosen_edition(args)
    rules = edition.rules
    seed = secrets.randbits(64) if args.seed is None else args.seed
    if args.display:
        from ..handheld.preview import PreviewApp

        return show(PreviewApp(args.display, edition, seed))
    with closing(_device(args, edition, seed)) as device:
        reviewer = None
        if isinstance(device, Engine) and device.coach:
            device.notes_moves = True
            with suppress(UsageError):  # the extra is missing, as C and V then say
                reviewer = Reviewer(rules, edition.scorer)
        player = Player(device, _observer(args, edition, device))
        if args.port and args.new:
            player.press(NEW_GAME)
        no_coach = None if device.coach else _how_to_get_hints(args, player)
        slow = _SLOW_HINTS if isinstance(device, PythonEngine) else None
        opening = (no_coach or slow) if args.coach else None
        if args.use and not args.record:
            opening = f"{UNSAVED} {opening or ''}".strip()
        notices = play(
            player,
            rules=rules,
            no_coach=no_coach,
            opening=opening,
            reviewer=reviewer,
            on_a_board=bool(args.port),
        )
    if isinstance(player.observer, Saver) and no_coach and not notices:
        print(no_coach, file=sys.stderr)


def _device(args: Namespace, edition: Edition, seed: int) -> Device:
    if args.port:
        from ..handheld.link import BoardHandheld

        return BoardHandheld(args.port)
    return open_engine(args.engine, edition, seed, real_time=True)


def _observer(args: Namespace, edition: Edition, device: Device) -> Observer | None:
    """A game is recorded or saved, but not saved if it has a seed or a part of the user's own. A
    board keeps its own."""
    if args.record:
        return Recorder(args.record, edition, overwrite=args.force)
    if args.seed is None and not args.use and isinstance(device, Engine):
        keeper = Keeper(device)
        keeper.resume(new=args.new)
        return Saver(keeper)
    return None


def _how_to_get_hints(args: Namespace, player: Player) -> str:
    command = os.environ.get("YAHTZEE_LAUNCHER", "yahtzee")  # ./run sets it
    if args.port:
        return f"This board has no coach. For hints: {command} flash BOARD{args.game_flags} --coach"
    saved = ", and your game carries over" if isinstance(player.observer, Saver) else ""
    return f"For hints, use `{command} play{args.game_flags} --coach`{saved}."
