"""``yahtzee export project``."""

from argparse import Namespace

from yahtzee_fpga.build.output_folder import OutputFolder
from yahtzee_fpga.build.report import what_was_built
from yahtzee_fpga.build.schematic import PICTURE, draw_wiring
from yahtzee_fpga.export.project import project_for
from yahtzee_fpga.vendors.family import NAME, OpenFamily
from yahtzee_plumbing.errors import UsageError, printable

from .build import HOME, chosen, print_notes

__all__ = ["main"]


def main(args: Namespace) -> None:
    target = chosen(args)
    family, folder = target.family, args.output or HOME / f"{target.name}-project"
    if isinstance(family, OpenFamily):
        raise UsageError(f"the {target.board.title} needs no maker's tools: use yahtzee build")

    files = project_for(target, family).files | {PICTURE: draw_wiring(target)}
    outputs = OutputFolder(folder, files, report="project.json")
    outputs.clear()
    outputs.finish({name: text.encode() for name, text in files.items()}, what_was_built(target))
    print(printable(f"Wrote a {family.toolchain} project in {folder}."))
    print(f"To build it there: sh build_{NAME}.sh, or on Windows build_{NAME}.bat")
    print_notes(target)
