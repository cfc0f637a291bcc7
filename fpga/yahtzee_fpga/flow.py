"""From a target to a bitstream: Amaranth's plan, run a stage at a time."""

import json
import pkgutil
import re
import sys
import tempfile
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path

from amaranth.build import Platform, ResourceError
from amaranth.build.run import BuildPlan

from .families import FAMILIES, Family, family_of
from .plumbing.errors import Failure, UsageError, require_extra
from .plumbing.files import write_whole
from .schematic import draw
from .stages import Stages
from .target import Target
from .top import BoardTop, clock_hz

__all__ = ["Report", "build", "make_plan", "open_platform"]

NAME = "yahtzee"
TIMING = "nextpnr.json"


@dataclass(frozen=True, kw_only=True)
class Report:
    """What ``report.json`` holds. LUTs and flip-flops are Yosys's counts, the rest nextpnr's."""

    board: str
    game: str
    display: str
    rules: str
    bitstream: str
    luts: int
    flip_flops: int
    logic_cells: int
    logic_cells_available: int
    block_rams: int
    block_rams_available: int
    clock_mhz: float
    fmax_mhz: float


def open_platform(target: Target) -> Platform:
    name = target.board.platform
    require_extra("fpga", "amaranth_boards")
    try:
        platform: Platform = (pkgutil.resolve_name(name) if isinstance(name, str) else name)()
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise UsageError(f"cannot load the platform {name}: {error}") from None
    require_extra("fpga", family_of(platform).package)
    return platform


def make_plan(target: Target, platform: Platform) -> BuildPlan:
    """The tools' input files. They name no path, so they are the same in any checkout."""
    options = {"nextpnr_opts": "--seed 1", **family_of(platform).options}
    try:
        return platform.prepare(BoardTop(target), NAME, emit_src=False, **options)
    except (ResourceError, ValueError) as error:
        raise UsageError(f"cannot build for the {target.board.title}: {error}") from None


def build(target: Target, folder: Path) -> Report:
    """Write the bitstream, ``report.json``, ``wiring.svg``, the pin constraints and ``build.log``.

    An earlier bitstream and report in ``folder`` go first, so that none outlasts a failure.
    """
    platform = open_platform(target)
    if platform.default_clk is None:
        raise UsageError(f"the {target.board.title}'s platform has no default clock")
    family, mhz = family_of(platform), clock_hz(target, platform) / 1e6
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for stale in ("report.json", *(NAME + each.bitstream for each in FAMILIES)):
            (folder / stale).unlink(missing_ok=True)
        log = (folder / "build.log").open("w", encoding="utf-8")
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}") from None

    with log, tempfile.TemporaryDirectory(prefix="yahtzee-") as scratch:
        work = Path(scratch)
        stages = Stages(work, log)
        _announce(target, 1, "elaborating")
        plan = make_plan(target, platform)
        plan.extract(work)
        synthesize, place, pack = json.loads(plan.files[f"{plan.script}.json"])["commands"]
        if place[0] == "nextpnr-gowin":
            place, pack = _for_himbaechel(place, pack, mhz)

        _announce(target, 2, "synthesizing")
        stages.run([word for word in synthesize if word != "-q"])
        _announce(target, 3, "placing and routing")
        stages.run([*(word for word in place if word != "--quiet"), "--report", TIMING])
        report = _read_report(target, family, mhz, stages)
        _announce(target, 4, "packing")
        stages.run(pack)

        write_whole(folder / "wiring.svg", draw(target))
        for name in (NAME + family.constraints, report.bitstream):
            write_whole(folder / name, stages.read(name))
    write_whole(folder / "report.json", json.dumps(asdict(report), indent=2) + "\n")
    return report


def _announce(target: Target, number: int, stage: str) -> None:
    print(f"{target.name}: [{number}/4] {stage}", file=sys.stderr, flush=True)


def _for_himbaechel(place: list[str], pack: list[str], mhz: float) -> tuple[list[str], list[str]]:
    """Amaranth calls the retired ``nextpnr-gowin``, and gives it no clock to meet."""
    command, words = ["nextpnr-himbaechel-gowin", "--freq", str(mhz)], iter(place[1:])
    for word in words:
        moved = word in ("--family", "--cst")
        command += ["--vopt", f"{word[2:]}={next(words)}"] if moved else [word]
    # No wire is on a configuration pin, so those keep their jobs.
    return command, [word for word in pack if not word.endswith("_as_gpio")]


def _read_report(target: Target, family: Family, mhz: float, stages: Stages) -> Report:
    netlist = json.loads(stages.read(NAME + family.netlist))
    cells = Counter(cell["type"] for cell in netlist["modules"][NAME]["cells"].values())

    def count(pattern: str) -> int:
        return sum(number for kind, number in cells.items() if re.fullmatch(pattern, kind))

    placed = json.loads(stages.read(TIMING))
    if not placed["fmax"]:
        raise Failure(f"nextpnr timed no clock\n{stages.see_log}")
    # Judged here too: nextpnr knows only the constraint that reached it, and can be told to let
    # a miss pass.
    fmax = min(clock["achieved"] for clock in placed["fmax"].values())
    if fmax < mhz:
        raise Failure(f"timing fails: {fmax:.2f} MHz, with a clock of {mhz:g}\n{stages.see_log}")
    logic, ram = (placed["utilization"][kind] for kind in (family.logic, family.ram))
    return Report(
        board=target.board.name,
        game=target.game,
        display=target.display,
        rules=target.rule_set.value,
        bitstream=NAME + family.bitstream,
        luts=sum(count(pattern) * each for pattern, each in family.luts.items()),
        flip_flops=count(family.flip_flops),
        logic_cells=logic["used"],
        logic_cells_available=logic["available"],
        block_rams=ram["used"],
        block_rams_available=ram["available"],
        clock_mhz=mhz,
        fmax_mhz=round(fmax, 2),
    )
