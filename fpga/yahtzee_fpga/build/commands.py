"""The tools' input files and commands: Amaranth's build plan, with our changes."""

import json
import re

from ..checks import elaborating
from ..design.board_top import BoardTop
from ..design.target import Target
from ..vendors import open_platform
from ..vendors.family import NAME, Commands, OpenFamily

__all__ = ["TIMING_REPORT", "commands_for"]

TIMING_REPORT = "nextpnr.json"


def commands_for(target: Target) -> Commands:
    platform = open_platform(target.board)
    with elaborating(f"build for the {target.board.title}"):
        plan = platform.prepare(BoardTop(target), NAME)
    synthesize, place, pack, *afterwards = json.loads(plan.files[f"{plan.script}.json"])["commands"]

    # Make the tools print their whole output, so that it reaches build.log.
    synthesize = [word for word in synthesize if word not in ("-q", "-l", f"{NAME}.rpt")]
    place = [*(word for word in place if word != "--quiet"), "--report", TIMING_REPORT]
    if not any(word.startswith("--seed") for word in place):
        place += ["--seed", "1"]

    # Without the source's paths, a build is the same in any checkout.
    design = re.sub(r"(?m)^ *attribute \\src .*\n", "", plan.files[f"{NAME}.il"])

    commands = Commands(plan.files | {f"{NAME}.il": design}, synthesize, place, pack, afterwards)
    assert isinstance(target.family, OpenFamily)
    target.family.adjust(commands, platform, target.clocks)
    return commands
