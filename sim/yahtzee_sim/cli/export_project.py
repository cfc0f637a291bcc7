"""``yahtzee export project``."""

import sys
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from yahtzee_fpga.build.output_folder import OutputFolder
from yahtzee_fpga.build.report import what_was_built
from yahtzee_fpga.build.schematic import PICTURE, draw_wiring
from yahtzee_fpga.design.chip import ChipTarget
from yahtzee_fpga.design.target import Target
from yahtzee_fpga.export.project import project_for
from yahtzee_fpga.export.tinytapeout.submission import Submission
from yahtzee_fpga.vendors.family import NAME, OpenFamily
from yahtzee_plumbing.errors import UsageError, printable

from .build import HOME, chosen, print_notes

__all__ = ["main"]


def main(args: Namespace) -> None:
    target = chosen(args)
    folder = args.output or HOME / f"{target.name}-project"
    if isinstance(target, ChipTarget):
        _for_a_chip(target, folder, args)
    elif args.author is not None or args.name is not None:
        raise UsageError(f"--author and --name are for tinytapeout, not the {target.board.title}")
    else:
        _for_an_fpga(target, folder)
    print_notes(target)


def _for_an_fpga(target: Target, folder: Path) -> None:
    family = target.family
    if isinstance(family, OpenFamily):
        raise UsageError(f"the {target.board.title} needs no maker's tools: use yahtzee build")
    files = project_for(target, family).files | {PICTURE: draw_wiring(target)}
    _write(target, folder, files)
    print(printable(f"Wrote a {family.toolchain} project in {folder}."))
    print(f"To build it there: sh build_{NAME}.sh, or on Windows build_{NAME}.bat")


def _for_a_chip(target: ChipTarget, folder: Path, args: Namespace) -> None:
    submission = Submission.of(target, author=args.author, top=args.name)
    _write(target, folder, submission.files())
    print(printable(f"Wrote a {target.board.maker} project of {target.tiles} tiles in {folder}."))
    print("To test it: make, in its test folder. To submit it, copy it over the Verilog template.")
    if args.author is None or args.name is None:
        print(
            "Note: before you submit, give --author, and a --name that nobody else has, such as "
            "tt_um_USER_yahtzee.",
            file=sys.stderr,
        )


def _write(target: Target, folder: Path, files: Mapping[str, str]) -> None:
    outputs = OutputFolder(folder, files, report="project.json")
    outputs.clear()
    outputs.finish({name: text.encode() for name, text in files.items()}, what_was_built(target))
