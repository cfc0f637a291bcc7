"""A target as a Vivado or Quartus project: Amaranth's build plan, with our clock constraint."""

import json
from typing import NamedTuple

from ..checks import elaborating
from ..design.board_top import BoardTop
from ..design.target import Target
from ..vendors import open_platform
from ..vendors.clocking import Divided
from ..vendors.family import NAME
from ..vendors.proprietary import ProprietaryFamily
from .verilog import from_rtlil

__all__ = ["Project", "project_for"]

_INTERNAL = "-remove generator -remove top -remove amaranth.hierarchy -remove amaranth.decoding"
#: The same passes as Amaranth's. They keep the names and attributes that constraints refer to.
_WRITE = f"\nattrmap {_INTERNAL}; attrmap -modattr {_INTERNAL}; write_verilog out.v"


class Project(NamedTuple):
    """``files`` has scripts for a shell and for Windows, which run ``commands``."""

    files: dict[str, str]
    commands: list[list[str]]


def project_for(target: Target, family: ProprietaryFamily) -> Project:
    platform = open_platform(target.board)
    # Amaranth would look for a Yosys of its own to write the Verilog. So it writes RTLIL into that
    # file, and our Yosys converts it below.
    templates = getattr(platform, family.templates)
    templates = {name: text for name, text in templates.items() if not name.endswith(".v")}
    setattr(platform, family.templates, templates | {"{{name}}.v": "{{emit_rtlil()}}"})
    with elaborating(f"make a project for the {target.board.title}"):
        plan = platform.prepare(BoardTop(target), NAME, emit_src=False)
    files = {name: f"{text.rstrip()}\n" for name, text in plan.files.items()}
    commands = json.loads(files.pop(f"{plan.script}.json"))["commands"]

    files[f"{NAME}.v"] = from_rtlil(files[f"{NAME}.v"], family.yosys_commands + _WRITE)
    if isinstance(source := target.clock_source, Divided):
        clock = family.generated_clock(platform, 1 << source.halvings)
        files[NAME + family.timing_constraints] += f"{clock}\n"
    family.adjust_project(files, platform)
    return Project(files, commands)
