"""The command line's grammar: its commands, their flags, and the values that those take."""

import argparse
from collections.abc import Iterable, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from yahtzee_hdl import Rules
from yahtzee_hdl.handheld.timebase import MIN_CLOCK_HZ
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError, quoted

from ..handheld.engines import ENGINES
from ..handheld.script.words import whole_number
from .parser import Parser, choice

__all__ = ["parse_arguments"]

GAMES = ("handheld", "table")
MAX_CLOCK_HZ = 10**9
#: File endings that name a format. An output may not have the ending of another format.
_FORMATS = (
    *(".svg", ".svgz", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".pdf"),
    *(".eps", ".html", ".vcd", ".fst", ".ghw", ".vhd", ".vhdl", ".gz", ".zip"),
)


def _device(word: str) -> str:
    if not word.strip():
        raise UsageError("--port takes a serial port's name, such as /dev/ttyUSB1, and it is empty")
    return word


def _file(ending: str, word: str) -> Path:
    path = Path(word)
    if path.suffix.lower() in _FORMATS and path.suffix.lower() != ending:
        raise UsageError(f"cannot write {path}: this makes a {ending} file, not a {path.suffix}")
    return path


def _seed(word: str) -> int:
    try:
        return whole_number(word)
    except ValueError as error:
        raise UsageError(f"--seed: {error}") from None


def _clock(word: str) -> float:
    try:
        hz = float(word)
    except ValueError:
        raise UsageError(f"--clock takes a number of Hz, not {quoted(word)}") from None
    if hz < MIN_CLOCK_HZ:
        raise UsageError(f"a clock of {hz:g} Hz is too slow: the game needs {MIN_CLOCK_HZ} Hz")
    if not hz <= MAX_CLOCK_HZ:
        raise UsageError(f"--clock takes at most {MAX_CLOCK_HZ} Hz, not {quoted(word)}")
    return hz


def _use(word: str) -> tuple[str, Path]:
    part, _, file = word.partition("=")
    if not file:
        raise UsageError(f"--use takes PART=FILE, such as scorer=mine.py, not {quoted(word)}")
    return choice("part", SOCKETS, part), Path(file).expanduser()  # a shell may leave a ~ here


_SHARED: dict[str, dict[str, Any]] = {
    "--rules": {"metavar": "RULES", "help": f"{', '.join(Rules)}, or house rules in FILE.toml"},
    "--use": {
        "type": _use,
        "action": "append",
        "metavar": "PART=FILE",
        "help": "your own scorer, dice, glass or control, in Amaranth, Verilog or VHDL",
    },
    "--seed": {"type": _seed, "metavar": "N", "help": "any whole number from 0"},
    "--engine": {"choices": ENGINES, "default": "auto", "help": "the simulator (default: auto)"},
    "--game": {"choices": GAMES, "default": "handheld", "help": "default: handheld"},
    "--display": {"metavar": "NAME", "help": "default: serial; see `yahtzee boards`"},
    "--coach": {"action": "store_true", "help": "add the coach, and a HINT button to ask it"},
}
_GAME_FLAGS = ("--rules", "--use", "--seed", "--engine", "--coach")
_BUILD_FLAGS = ("--game", "--display", "--rules", "--use", "--coach")
_BOARD_HELP = "a name from `yahtzee boards`, FILE.py or module:Class"


def _parser() -> Parser:
    parser = Parser(prog="yahtzee", description="Yahtzee as real hardware.")
    parser.add_argument("--version", action="version", version=version("amaranth-yahtzee"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, text: str, shared: Iterable[str] = (), under: Any = commands) -> Any:
        sub = under.add_parser(name, help=text, description=text)
        for flag in shared:
            sub.add_argument(flag, **_SHARED[flag])
        return sub

    def output(sub: Parser, ending: str, text: str, flags: str = "-o --output") -> None:
        kind, metavar = (partial(_file, ending), f"FILE{ending}") if ending else (Path, "DIR")
        sub.add_argument(*flags.split(), type=kind, metavar=metavar, help=text)

    play = command("play", "play in the terminal", _GAME_FLAGS)
    play.add_argument("game", nargs="?", **_SHARED["--game"])
    play.add_argument("--new", action="store_true", help="start a new game, not the last one")
    play.add_argument("--display", choices=["vim-878", "digits"], help="preview the game on it")
    output(play, ".txt", "write a script as you play", "--record")
    play.add_argument("--force", action="store_true", help="let --record overwrite its file")
    play.add_argument("--port", type=_device, metavar="DEVICE", help="play on the board there")

    run = command("run", "run a game script", _GAME_FLAGS)
    run.add_argument("script", metavar="SCRIPT", help="a file, or - for standard input")
    run.add_argument("--json", action="store_true", help="print each view as a line of JSON")
    output(run, ".vcd", "write every signal's waves", "--vcd")
    output(run, ".svg", "draw the last view", "--picture")

    review = command("review", "say what each move of a script cost", _GAME_FLAGS)
    review.add_argument("script", metavar="SCRIPT", help="a file, or - for standard input")
    review.add_argument("--json", action="store_true", help="print each choice as a line of JSON")

    web = command("web", "play in the browser", ["--rules", "--use", "--seed"])
    web.add_argument("game", nargs="?", **_SHARED["--game"])
    output(web, ".html", "only write the page")

    new = command("new", "write the skeleton of a part, to build it yourself")
    new.add_argument("part", choices=SOCKETS)
    new.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help="ends in .py, .v, .sv or .vhd",
    )

    check = command("check", "test a part of your own", ["--rules"])
    check.add_argument("part", choices=SOCKETS)
    check.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="Amaranth, Verilog or VHDL, or a folder of it; each is checked as a part of its own",
    )
    check.add_argument("--json", action="store_true", help="print each verdict as a line of JSON")
    output(check, ".vcd", "write the failing case as a waveform", "--vcd")

    export = command("export", "write Verilog, a vendor's project, or the segment table")
    formats = export.add_subparsers(dest="format", metavar="FORMAT")
    verilog = command("verilog", "plain Verilog-2005", ["--rules", "--use", "--coach"], formats)
    verilog.add_argument(
        "--part", default="handheld", help="handheld (default), table, coach, or a PART of `new`"
    )
    verilog.add_argument("--display", metavar="NAME", help="default: glass; for the table, serial")
    verilog.add_argument("--name", metavar="MODULE", help="default: yahtzee_PART")
    verilog.add_argument(
        "--clock",
        type=_clock,
        metavar="HZ",
        help="default: 32768 for glass, 25175000 for video, else 12000000",
    )
    project = command("project", "for Vivado, Quartus or Tiny Tapeout", _BUILD_FLAGS, formats)
    project.add_argument("board", metavar="BOARD", help=_BOARD_HELP)
    project.add_argument("--author", metavar="NAME", help="for tinytapeout: your name")
    project.add_argument(
        "--name", metavar="MODULE", help="for tinytapeout: the top (default: tt_um_yahtzee)"
    )
    output(project, "", "where the files go")
    segments = command("segments", "JSON, segment name to [com, seg]", under=formats)
    output(verilog, ".v", "default: standard output")
    output(segments, ".json", "default: standard output")

    boards = command("boards", "list the boards, or show one's wiring")
    boards.add_argument("board", nargs="?", metavar="BOARD", help=_BOARD_HELP)

    build = command("build", "build a bitstream", _BUILD_FLAGS)
    build.add_argument("board", metavar="BOARD", help=f"{_BOARD_HELP}; or all")
    output(build, "", "where the bitstream and report.json go")

    flash = command("flash", "build, and write a board's flash", _BUILD_FLAGS)
    flash.add_argument("board", nargs="?", metavar="BOARD", help=_BOARD_HELP)
    flash.add_argument("--ram", action="store_true", help="keep the game only until power-off")
    output(flash, "", "where the bitstream and report.json go")
    flash.epilog = "Whatever follows -- is passed to the programmer."

    bench = command("bench", "measure speed and area")
    bench.add_argument("only", nargs="?", choices=("area", "speed"), help="default: both")
    return parser


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    """Raises ``UsageError`` for a wrong call."""
    argv = list(argv)
    ours = argv.index("--") if argv[:1] == ["flash"] and "--" in argv else len(argv)
    defaults = argparse.Namespace(
        programmer_args=argv[ours + 1 :], rules=None, use=None, coach=False
    )
    args = _parser().parse_args(argv[:ours], defaults)
    if args.command == "flash" and args.board is None:  # as in `flash -- BOARD`
        if not args.programmer_args:
            raise UsageError("flash needs a BOARD; see yahtzee boards")
        args.board = args.programmer_args.pop(0)
    return args
