"""From a target to a bitstream in a folder."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from yahtzee_plumbing.errors import Failure

from ..design.target import Target
from ..vendors.family import NAME, OpenFamily
from .open_flow import OpenFlow
from .output_folder import OutputFolder
from .report import Report
from .runner import ToolRunner
from .schematic import PICTURE, draw_wiring
from .vendor_flow import VendorFlow

__all__ = ["build", "building"]


def build(target: Target, folder: Path) -> Report:
    """Write the bitstream, ``report.json``, the wiring, the pin constraints and ``build.log``.

    If it raises ``UsageError`` before the tools start, no file has been changed.
    """
    with building(target, folder) as (report, _):
        return report


@contextmanager
def building(target: Target, folder: Path) -> Iterator[tuple[Report, Path]]:
    """Like :func:`build`, but it also yields the folder in which the tools worked. Some programmers
    need other files from there."""

    def say(words: str) -> None:
        print(f"{target.name}: {words}", file=sys.stderr, flush=True)

    family = target.family
    made = (NAME + family.bitstream, NAME + family.constraints)
    outputs = OutputFolder(folder, (*made, PICTURE))
    flow: OpenFlow | VendorFlow
    if isinstance(family, OpenFamily):
        flow = OpenFlow(target, family, say)
    else:
        flow = VendorFlow(target, family, say)

    with outputs.begin() as log, tempfile.TemporaryDirectory(prefix="yahtzee-") as scratch:
        tools = ToolRunner(Path(scratch), log)
        try:
            report = flow.run(tools)
            files = {name: tools.read(name) for name in made}
        except Failure as error:
            raise Failure(f"{error}\nthe log is {log.name}") from None
        outputs.finish(files | {PICTURE: draw_wiring(target).encode()}, asdict(report))
        yield report, tools.folder
