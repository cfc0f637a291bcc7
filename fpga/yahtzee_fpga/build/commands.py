"""The tools' input files and commands: Amaranth's plan, mended where the tools have moved on."""

import json
from dataclasses import dataclass
from typing import Any

from amaranth.build import Platform, TemplatedPlatform

from ..checks import elaborating
from ..design.board_top import BoardTop
from ..design.target import Target
from ..vendors.family import GOWIN, family_of

__all__ = ["NAME", "TIMING", "Plan", "make_plan"]

NAME = "yahtzee"
TIMING = "nextpnr.json"


@dataclass
class Plan:
    """The files name no path, so they are the same in any checkout."""

    files: dict[str, str | bytes]
    synthesize: list[str]
    place: list[str]
    pack: list[str]
    #: What the platform adds, such as a suffix for its bootloader.
    afterwards: list[list[str]]


class _OurOptions(TemplatedPlatform):
    """Goes behind a board's class, so that the board's options win over ours. Given in front, as
    arguments, ours would win, and some boards refuse them."""

    def toolchain_prepare(self, fragment: Any, name: str, **options: Any) -> Any:
        ours = {"emit_src": False, "nextpnr_opts": "--seed 1", **family_of(self).options}
        return super().toolchain_prepare(fragment, name, **ours | options)


def make_plan(target: Target) -> Plan:
    platform = target.board.open()
    platform.__class__ = type(type(platform).__name__, (type(platform), _OurOptions), {})
    with elaborating(f"build for the {target.board.title}"):
        made = platform.prepare(BoardTop(target), NAME)

    synthesize, place, pack, *afterwards = json.loads(made.files[f"{made.script}.json"])["commands"]
    plan = Plan(
        dict(made.files),
        [word for word in synthesize if word not in ("-q", "-l", f"{NAME}.rpt")],
        [*(word for word in place if word != "--quiet"), "--report", TIMING],
        pack,
        afterwards,
    )
    if family_of(platform) is GOWIN:
        _for_himbaechel(plan, platform, target.clocks)
    return plan


def _for_himbaechel(plan: Plan, platform: Platform, clocks: dict[str, float]) -> None:
    """Amaranth calls the retired ``nextpnr-gowin``, and gives it no clock to meet."""
    command, words = ["nextpnr-himbaechel-gowin"], iter(plan.place[1:])
    for word in words:
        moved = word in ("--family", "--cst")
        command += ["--vopt", f"{word[2:]}={next(words)}"] if moved else [word]
    plan.place = [
        *command,
        "--freq",
        str(platform.default_clk_frequency / 1e6),
        "--sdc",
        "clocks.sdc",
    ]

    made = [name for name in clocks if "board" in clocks and name != "board"]
    plan.files["clocks.sdc"] = "".join(
        f"create_clock -period {1e9 / clocks[name]} [get_nets {name}_clock]\n" for name in made
    )
    # It reads one file of constraints, and Amaranth's template takes no more lines.
    constraints = [NAME + GOWIN.constraints, *platform.iter_files(GOWIN.constraints)]
    plan.files[constraints[0]] = "\n".join(str(plan.files[name]) for name in constraints)
