"""``yahtzee check``. docs/reference/check.md has its JSON."""

import json
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from yahtzee_fpga.export.area import Area, area_of
from yahtzee_fpga.export.verilog import export
from yahtzee_hdl import HouseRules
from yahtzee_parts.check.verdict import Stimulus, Verdict
from yahtzee_parts.examination import examine, waveform
from yahtzee_parts.reading.source import for_each_part, read_source
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError, printable
from yahtzee_plumbing.files import write_whole
from yahtzee_plumbing.workers import Stopped

__all__ = ["main"]

RESULTS = ("right", "wrong", "unreadable")  # by exit status


class Report(NamedTuple):
    """The result for one submission. It has no area if the submission is unreadable."""

    verdict: Verdict
    warnings: tuple[str, ...] = ()
    area: Area | None = None
    vcd: str = ""

    @property
    def status(self) -> int:
        return 2 if self.area is None else int(not self.verdict.right)


def main(args: Namespace) -> int:
    files, rules = args.files, HouseRules.of(args.rules)
    if args.vcd and len(files) > 1:
        raise UsageError("--vcd is for one part at a time")
    socket, reports, printed = SOCKETS[args.part], dict[int, Report](), 0

    work = partial(_report, args.part, rules, bool(args.vcd))
    with closing(for_each_part(work, files)) as results:
        ours = None
        for index, result in results:
            if isinstance(result, Stopped):
                result = Report(socket.failing_all(result.cause))
            reports[index] = result
            ours = ours or (result.area and area_of(export(args.part, rules=rules)))
            if len(files) > 1:
                progress = f"{len(reports)}/{len(files)} {files[index]}: {RESULTS[result.status]}"
                print(printable(progress), file=sys.stderr, flush=True)
            while args.json and printed in reports:  # in the order of the call
                print(json.dumps(_as_json(args, rules, files[printed], reports[printed], ours)))
                printed += 1

    if len(files) == 1:
        _tell(args, reports[0], ours)
    elif not args.json:
        _print_table(socket.tests, [(file, reports[index]) for index, file in enumerate(files)])
    return max(report.status for report in reports.values())


def _report(part: str, rules: HouseRules, with_vcd: bool, path: Path) -> Report:
    """Check one submission, in a worker. A part that is right gets no warnings."""
    source = read_source(SOCKETS[part], path, rules)
    design = source.design
    with ThreadPoolExecutor(1) as thread:  # Yosys counts while the checker works
        area = thread.submit(area_of, design.rtlil, "read_rtlil")
        verdict = examine(SOCKETS[part], source, rules)
    warnings = () if verdict.right else (*design.mismatches[1:], *design.warnings)
    vcd = waveform(source, verdict.stimulus) if with_vcd and verdict.stimulus.clocks else ""
    return Report(verdict._replace(stimulus=Stimulus()), warnings, area.result(), vcd)


def _tell(args: Namespace, report: Report, ours: Area | None) -> None:
    """Print the report on a single part."""
    verdict = report.verdict
    if report.area is None or ours is None:
        raise UsageError(verdict.text)
    if not args.json:
        lines = [verdict.text, *(f"Warning: {warning}" for warning in report.warnings)]
        lines.append(f"Yours has {_in_words(report.area)}. Ours has {_in_words(ours)}.")
        mark = "# " * bool(verdict.script)  # so that the whole output is a script
        print(*(mark + printable(line) for line in lines), sep="\n")
        print(verdict.script, end="")
    if report.vcd:
        write_whole(args.vcd, report.vcd)
    elif args.vcd:
        print(printable(f"No case has failed, so {args.vcd} is not written."), file=sys.stderr)


def _print_table(tests: tuple[str, ...], rows: list[tuple[Path, Report]]) -> None:
    table = [("File", "Result", "Passed", "Marks", "LUTs", "First fault")]
    for file, report in rows:
        right, text, marks, *_ = report.verdict
        passed = f"{sum(marks.values())} of {len(marks)}"
        signs = "".join("+" if mark else "-" for mark in marks.values())
        luts = f"{report.area.luts:,}" if report.area else ""
        fault = "" if right else text.removeprefix(f"{file}: ").removeprefix(f"{file}, ")
        table.append((printable(str(file)), RESULTS[report.status], passed, signs, luts, fault))
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for *cells, fault in table:
        print(*map(str.ljust, cells, widths), printable(fault), sep="  ")
    print(f"\nThe marks, from the left: {', '.join(tests)}.")


def _as_json(
    args: Namespace, rules: HouseRules, file: Path, report: Report, ours: Area | None
) -> dict[str, object]:
    verdict = report.verdict
    return {
        "part": args.part,
        "file": str(file),
        "rules": str(rules),
        "result": RESULTS[report.status],
        "verdict": verdict.text,
        **({"script": verdict.script} if verdict.script else {}),
        "marks": verdict.marks,
        "warnings": report.warnings,
        "area": _counts(report.area),
        "our_area": _counts(report.area and ours),
    }


def _counts(area: Area | None) -> dict[str, int] | None:
    return area and {
        "luts": area.luts,
        "flip_flops": area.flip_flops,
        "block_rams": area.block_rams,
    }


def _in_words(area: Area) -> str:
    def counted(count: int, thing: str) -> str:
        return f"{count:,} {thing}{'s' * (count != 1)}"

    rams = f", with {counted(area.block_rams, 'block RAM')}" if area.block_rams else ""
    return f"{counted(area.luts, 'LUT')} and {counted(area.flip_flops, 'flip-flop')}{rams}"
