"""Reading Verilog and SystemVerilog. slang says whether it is legal, and Yosys elaborates it."""

import re
from collections.abc import Mapping
from contextlib import chdir, suppress

from yahtzee_plumbing.yosys import YosysError, run_yosys, scratch_folder

from ..sockets import Socket
from . import lint
from .dataflow import processes
from .design import Design, Unfit
from .files import PartFiles
from .slang import Compiled, options
from .synthesis import synthesize

__all__ = ["elaborate", "read_verilog"]

MOST_WARNINGS = 5
_READ_SLANG = (
    "read_slang {} --ignore-timing --ignore-assertions --unroll-limit 50000\nwrite_rtlil out"
)
_READ_PLAINLY = """read_verilog -noblackbox {}
hierarchy -check -top {}; proc; flatten; hierarchy -auto-top; write_rtlil out"""

_OUR_LIMIT = "{cause}. That is legal, but yahtzee cannot read it: "
#: Advice for an error of ``read_slang``. The first pattern that matches its message, or the user's
#: line of code, is used.
_ADVICE = {
    r"\$u?random": "$random makes no hardware, and works only in a testbench: use an LFSR",
    r"unroll limit|stop condition": "a loop never ends, or how often it runs is not a constant",
    r"reading net state": "a value in a declaration or an initial block is given only once, and"
    " does not follow a signal: use assign",
    r"failed to open|cannot parse address|multiple": "{cause}",
    r"\bdisable\b": _OUR_LIMIT + "in place of disable, write break, or set a flag",
    r"\+\+|--": _OUR_LIMIT + "write n[i] = n[i] + 1 in place of n[i]++",
    r"blocking": _OUR_LIMIT + "write <= in a clocked block, and = everywhere else",
    r"system task": _OUR_LIMIT + "move it to your testbench",
    r"asynchronous load|polarity|cannot be matched": _OUR_LIMIT
    + "write the block as one if (rst) ... else ...",
    r"": _OUR_LIMIT + "write it with assign, always @* or always @(posedge clk), if, case and for",
}


class _OurLimit(Unfit):
    """The Verilog is legal, but ``read_slang`` cannot read it."""


def read_verilog(socket: Socket, files: PartFiles) -> Design:
    """Lint the files with slang, and elaborate them with Yosys. Raises ``Unfit`` on an error."""
    text = "".join(files.copies.values())
    with scratch_folder(files.copies) as folder, chdir(folder):
        chosen, compiled = _compile(files)
        built = list(processes(compiled))
        lint.require_one_driver(built)
        mismatches = list(lint.mismatches(built))
        if re.search("translate_off|SYNTHESIS", text):
            mismatches += lint.one_sided([*processes(Compiled(chosen, for_synthesis=False))], built)
        warnings = [*compiled.warnings[:1], *lint.narrow_sums(compiled), *compiled.warnings]

    has_pragma = re.search("(full|parallel)_case", text)
    try:
        rtlil = (has_pragma and _read_plainly(socket, files)) or elaborate(chosen, files.copies)
    except _OurLimit:
        if not (rtlil := _read_plainly(socket, files)):
            raise
    likeliest = [*dict.fromkeys(warnings)][:MOST_WARNINGS]
    return Design(rtlil, mismatches=(*dict.fromkeys(mismatches),), warnings=(*likeliest,))


def _compile(files: PartFiles) -> tuple[str, Compiled]:
    """Compile as SystemVerilog, and return the options that worked. A ``.v`` file that fails is
    tried as Verilog-2005, because it may use a later keyword, such as ``bit``, as a name."""
    modern = options(files.sources, files.top)
    plain = options(files.sources, files.top, "1364-2005")
    try:
        return modern, Compiled(modern)
    except Unfit:
        if files.path.suffix.lower() == ".v":
            with suppress(Unfit):
                return plain, Compiled(plain)
        raise


def elaborate(options: str, copies: Mapping[str, str]) -> str:
    """Turn legal Verilog into RTLIL. If Yosys cannot, raise ``Unfit`` with advice."""
    try:
        return run_yosys(_READ_SLANG.format(options), copies, "out")
    except YosysError as error:
        found = re.search(r"(part\d+\.\w+:\d+)[:\d]*: ERROR: (.+)\n(.*)", error.log)
        found = found or re.search(r"Source line (part\d+\.\w+:\d+)\S*()(.*)", error.log)
        place, cause, line = found.groups() if found else ("", error.cause, "")
    advice = next(text for cue, text in _ADVICE.items() if re.search(cue, f"{cause} {line}"))
    error_type = _OurLimit if advice.startswith(_OUR_LIMIT) else Unfit
    raise error_type(advice.replace("{cause}", cause or "Yosys cannot read this"), place)


def _read_plainly(socket: Socket, files: PartFiles) -> str:
    """The RTLIL from Yosys's older ``read_verilog``, or an empty string if that does not fit.

    That reader knows less of the language than ``read_slang``. But it accepts a few common habits
    that ``read_slang`` does not, such as = and <= to one register, or a ``full_case`` pragma.
    """
    flags = ["-sv"] * any(name.endswith(".sv") for name in files.sources)
    script = _READ_PLAINLY.format(" ".join(flags + files.sources), files.top)
    with suppress(YosysError, Unfit):
        rtlil = run_yosys(script, files.copies, "out")
        synthesize(socket, Design(rtlil))
        return rtlil
    return ""
