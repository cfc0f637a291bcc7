"""Reading VHDL. GHDL synthesises it into plain Verilog, which Yosys then reads."""

import re
from collections.abc import Iterator

from yahtzee_plumbing.tools import is_installed, run_tool
from yahtzee_plumbing.yosys import scratch_folder

from ..languages import VHDL
from .design import Design, Unfit
from .files import PartFiles
from .ghdl_verilog import mended
from .slang import options
from .verilog import MOST_WARNINGS, elaborate

__all__ = ["read_vhdl"]

_GHDL = ("ghdl", "--synth", "--std=08", "-fsynopsys", "-frelaxed", "-fno-caret-diagnostics")
_MESSAGE = re.compile(r"^(part\d+\.\w+:\d+):\d+:(warning|note|)(?:error)?:? *(.*)\n", re.M)
#: A process, with its sensitivity list and its body.
_PROCESS = re.compile(r"\b(process)\s*\((.*?)\)\s*(?:is\b)?(.*?)\bend\s+process", re.S)
#: The start of a statement, and the signal that it assigns.
_TARGET = re.compile(r"(\b(?:begin|then|else|loop)\b|;|=>)\s*\w+(?=\s*(?:\([^;]*?\)\s*)?<=)")
#: An assignment to a signal or a variable, at the start of a line or of a statement.
_ASSIGNMENT = re.compile(r"(^|\b(begin|then|else|loop)\b|;|=>)\s*\w+\s*(\(.*\)\s*)?[<:]=", re.M)
#: An assertion or a report, which changes no signal. Its strings may hold any word.
_REPORT = re.compile(r'\b(assert|report)\b("[^"\n]*"|[^;"])*')
#: A name whose value is read, and not only its range or length.
_VALUE = re.compile(r"\b\w+\b(?!'(?:range|length))")


def read_vhdl(files: PartFiles) -> Design:
    if not is_installed("ghdl"):
        raise Unfit("VHDL is read by GHDL, which is not on PATH: install it (on Debian: ghdl)")
    (verilog, warnings), (vhdl, _) = (_synthesize(files, out) for out in ("verilog", "vhdl"))
    copy = {"ghdl.v": mended(verilog, vhdl)}
    rtlil = elaborate(options([*copy], files.top), copy)
    mismatches = (each for name in files.sources for each in _mismatches(name, files.copies[name]))
    return Design(rtlil, mismatches=(*mismatches,), warnings=(*warnings[:MOST_WARNINGS],))


def _synthesize(files: PartFiles, language: str) -> tuple[str, list[str]]:
    """The netlist in that language, and GHDL's warnings."""
    with scratch_folder(files.copies) as folder:
        command = [*_GHDL, f"--out={language}", *files.sources, "-e", files.top]
        status, output = run_tool(command, folder)
    messages = _MESSAGE.findall(output)
    if status:
        errors = [(text, place) for place, level, text in messages if not level]
        cause, place = errors[0] if errors else ("unhandled: GHDL has crashed", "")
        if cause.startswith(("unhandled", "unsupported")):
            cause += ". That may be legal, but GHDL cannot synthesise it: write it in a simpler way"
        raise Unfit(cause, place)
    warnings = [f"{place}: {text}" for place, level, text in messages if level == "warning"]
    return _MESSAGE.sub("", output), warnings


def _mismatches(name: str, text: str) -> Iterator[str]:
    """Find incomplete sensitivity lists, and assignments that ``translate_off`` hides. Simulation
    and synthesis differ on both, and GHDL warns of neither."""
    code = VHDL.code(text)

    def place(source: str, found: re.Match[str]) -> str:
        return f"{name}:{len(source[: found.end(1)].splitlines())}"

    declared = re.findall(r"\bsignal\s([\w\s,]+):|([\w\s,]+):\s*(?:in|out|inout|buffer)\s", code)
    signals = set(re.findall(r"\w+", " ".join(map("".join, declared))))
    for process in _PROCESS.finditer(code):
        listed, body = set(re.findall(r"\w+", process[2])), _REPORT.sub("", process[3])
        if "all" in listed or re.search(r"_edge\b|'event\b", body):
            continue
        own = set(re.findall(r"\w+", " ".join(re.findall(r"\bvariable\s([\w\s,]+):", body))))
        read = dict.fromkeys(_VALUE.findall(_TARGET.sub(r"\1", body)))
        if missed := [word for word in read if word in signals - listed - own]:
            yield (
                f"{place(code, process)}: the sensitivity list lacks {', '.join(missed)}."
                " A simulator keeps the old result when only that changes, and synthesis does not."
                " Write process (all)"
            )
    for hidden in re.finditer(r"(translate_off)(.*?)(?:translate_on|\Z)", text, re.S | re.I):
        if _ASSIGNMENT.search(_REPORT.sub("", VHDL.code(hidden[2]))):
            yield (
                f"{place(text, hidden)}: only a simulator sees the assignments after translate_off."
                " Let both read the same code"
            )
