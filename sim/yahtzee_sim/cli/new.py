"""``yahtzee new``."""

import os
import shlex
from argparse import Namespace

from yahtzee_parts.reading.source import require_language
from yahtzee_parts.skeleton import skeleton
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError
from yahtzee_plumbing.files import write_whole

__all__ = ["main"]


def main(args: Namespace) -> None:
    in_verilog = require_language(args.output) != ".py"
    if os.path.lexists(args.output):
        raise UsageError(f"{args.output} exists; choose another name")
    write_whole(args.output, skeleton(SOCKETS[args.part], in_verilog=in_verilog))
    command = os.environ.get("YAHTZEE_LAUNCHER", "yahtzee")  # ./run sets it
    print(f"Now: {command} check {args.part} {shlex.quote(str(args.output))}")
