"""``yahtzee play``, for the handheld."""

import secrets
import signal
import sys
from argparse import Namespace
from contextlib import closing

from yahtzee_fpga.plumbing.errors import UsageError
from yahtzee_hdl import Rules

from ..handheld.device import Device
from ..handheld.engines import open_engine
from ..handheld.script.recorder import Recorder
from ..handheld.terminal.player import Player

__all__ = ["main", "require_terminal"]


def require_terminal() -> None:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise UsageError("play needs a terminal; to play from a program, use `yahtzee run -`")


def main(args: Namespace) -> None:
    require_terminal()
    from ..handheld.terminal.app import HandheldApp

    rules = Rules(args.rules or Rules.HANDHELD)
    with closing(_device(args, rules)) as device:
        recorder = args.record and Recorder(args.record, rules, overwrite=args.force)
        app = HandheldApp(Player(device, recorder))
        try:
            app.run()
        finally:
            app.finish()
    if app.return_code == 128 + signal.SIGINT:
        raise KeyboardInterrupt
    if app.return_code:
        sys.exit(app.return_code)


def _device(args: Namespace, rules: Rules) -> Device:
    if args.port:
        from ..handheld.link import BoardHandheld

        return BoardHandheld(args.port)
    seed = secrets.randbits(64) if args.seed is None else args.seed
    return open_engine(args.engine, rules, seed, real_time=True)
