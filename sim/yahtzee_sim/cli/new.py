"""``yahtzee new``."""

import os
import shlex
from argparse import Namespace

from yahtzee_parts.languages import language_of
from yahtzee_parts.skeleton import skeleton
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError, printable
from yahtzee_plumbing.files import write_whole

__all__ = ["main"]


def main(args: Namespace) -> None:
    language = language_of(args.output)
    if os.path.lexists(args.output):
        raise UsageError(f"{args.output} exists; choose another name")
    write_whole(args.output, skeleton(SOCKETS[args.part], language))
    command = os.environ.get("YAHTZEE_LAUNCHER", "yahtzee")  # ./run sets it
    print(printable(f"Now: {command} check {args.part} {shlex.quote(str(args.output))}"))
