"""``yahtzee flash``: build, and write the board."""

import sys
from argparse import Namespace

from yahtzee_fpga.build.bitstream import building
from yahtzee_fpga.build.vendor_flow import require_tools
from yahtzee_fpga.design.games import HANDHELD
from yahtzee_fpga.flash.platform_programmer import PlatformProgrammer
from yahtzee_fpga.flash.tools import find_programmer, run_programmer
from yahtzee_fpga.programmers import Job
from yahtzee_plumbing.errors import Failure

from .build import chosen, folder_for, print_notes, summary

__all__ = ["main"]


def main(args: Namespace) -> None:
    target, job = chosen(args), Job(args.ram, args.programmer_args)
    board, folder = target.board, folder_for(target, args.output)
    programmer, platforms_own = board.programmer, PlatformProgrammer(target.platform)
    require_tools(target)
    if programmer:
        find_programmer(programmer.words(job)[0])  # a missing programmer should not cost a build
        if caution := programmer.caution(job):
            _warn(caution)
    else:
        platforms_own.check(job)

    with building(target, folder) as (report, products):
        print(summary(report, folder), flush=True)
        print_notes(target)
        bitstream = folder / report.bitstream
        if programmer:
            confirmed = run_programmer(programmer.command(job, bitstream, products))
        else:
            confirmed = platforms_own.write(job, bitstream, products)

    if not confirmed:
        print(
            "The write is not confirmed: the programmer reported no error, but gave no sign that "
            f"the {board.title} took the bitstream."
        )
    elif programmer:
        print(f"Wrote the {board.title}'s {'RAM' if job.ram else 'flash'}.")
    else:
        print(
            f"Wrote the {board.title}. Its platform chose between RAM and flash: see the command."
        )
    if target.has_serial_link:
        game = "" if target.game is HANDHELD else f" {target.game.name}"
        print(f"Play with: yahtzee play{game} --port DEVICE")


def _warn(caution: str) -> None:
    """At a terminal, ask whether to go on. Elsewhere only warn: the build leaves time to stop."""
    print(caution, file=sys.stderr, flush=True)
    if sys.stdin and sys.stdin.isatty():
        print("Go on? [y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise Failure("nothing was written")
