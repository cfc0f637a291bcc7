"""``yahtzee run``."""

import io
import json
import os
import stat
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from yahtzee_hdl import HouseRules
from yahtzee_plumbing.errors import Failure, UsageError
from yahtzee_plumbing.files import writing

from ..handheld.engines import Engine, PythonEngine, open_engine
from ..handheld.script.parse import ScriptCommand, parse
from ..handheld.script.runner import run_script, spelt
from ..handheld.script.source import lines_of, read_file
from ..handheld.simulated import SimulatedHandheld
from ..handheld.terminal.charset import draw_in_any_charset
from ..handheld.terminal.drawing import as_text
from ..handheld.view import View
from .edition import chosen_edition

__all__ = ["main", "open_script"]


def main(args: Namespace) -> None:
    commands = open_script(args.script, coach=args.coach)
    _keep_apart(args)
    handhelds: list[SimulatedHandheld] = []
    failure = None

    with ExitStack() as stack:
        picture, vcd = (p and stack.enter_context(writing(p)) for p in (args.picture, args.vcd))

        def start(rules: HouseRules, seed: int) -> SimulatedHandheld:
            edition = chosen_edition(args, rules)
            seed = seed if args.seed is None else args.seed
            engine: Engine
            if vcd:
                if args.engine == "compiled":
                    print("Waves come from the Python engine: using that.", file=sys.stderr)
                engine = stack.enter_context(closing(PythonEngine(edition, seed, vcd=vcd)))
            else:
                engine = open_engine(args.engine, edition, seed)
            handhelds.append(SimulatedHandheld(engine=engine))
            return handhelds[0]

        try:
            run_script(commands, start, _print_json if args.json else _print_line)
        except Failure as error:  # the waves and the picture are what one needs to see why
            if not handhelds:
                raise
            failure = error
        if picture:
            from ..handheld.artwork import render_svg

            picture.write(render_svg(handhelds[0].picture, rolls=handhelds[0].rules.rolls))

    if not args.json:
        draw_in_any_charset(sys.stdout)
        print(as_text(handhelds[0].picture))
    if failure:
        raise failure


def open_script(script: str, *, coach: bool) -> Iterator[tuple[int, ScriptCommand]]:
    """The commands. A file is checked whole first."""
    if script == "-":
        if sys.stdin is None:
            raise UsageError("cannot read the script: standard input is closed")
        return parse(lines_of(open(sys.stdin.fileno(), "rb", closefd=False)), coach=coach)
    content = read_file(Path(script))
    for _ in parse(lines_of(io.BytesIO(content)), coach=coach):
        pass  # keeping the commands would take far more memory than parsing them twice
    return parse(lines_of(io.BytesIO(content)), coach=coach)


def _keep_apart(args: Namespace) -> None:
    script = sys.stdin.fileno() if args.script == "-" else Path(args.script)
    files = [_identity(file) for file in (script, args.picture, args.vcd) if file is not None]
    if len(set(files)) < len(files):
        raise UsageError("the script, --picture and --vcd must be different files")


def _identity(file: Path | int) -> object:
    """Equal for two names of one file. A terminal or /dev/null can serve twice."""
    try:
        found = os.stat(file)
    except OSError:
        return os.path.realpath(str(file))
    return object() if stat.S_ISCHR(found.st_mode) else (found.st_dev, found.st_ino)


def _print_json(command: ScriptCommand, view: View) -> None:
    print(json.dumps(vars(view)), flush=True)


def _print_line(command: ScriptCommand, view: View) -> None:
    shown = (
        f"{key.replace('_', '-')} {spelt(value)}"
        for key, value in vars(view).items()
        if value not in (None, ()) and key not in ("open", "asleep")
    )
    print(f"{command!s:<22} {'asleep' if view.asleep else ', '.join(shown)}", flush=True)
