"""``yahtzee run``."""

import io
import json
import os
import stat
import sys
from argparse import Namespace
from contextlib import ExitStack, closing
from pathlib import Path

from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import Failure, UsageError
from yahtzee_plumbing.files import writing

from ..handheld.artwork import render_svg
from ..handheld.engines import PythonEngine, open_engine
from ..handheld.script.parse import HINTED, Commands, ScriptCommand, parse
from ..handheld.script.runner import run_script, spelt, take_settings
from ..handheld.script.simulated import SimulatedHandheld
from ..handheld.script.source import lines_of, read_file
from ..handheld.terminal.charset import draw_in_any_charset
from ..handheld.terminal.drawing import as_text
from ..handheld.view import View
from .edition import chosen_edition

__all__ = ["chosen_game", "main", "open_script"]


def main(args: Namespace) -> None:
    commands = open_script(args.script, coach=args.coach)
    _keep_apart(args)
    failure = None

    with ExitStack() as stack:
        picture, vcd = (p and stack.enter_context(writing(p)) for p in (args.picture, args.vcd))
        edition, seed, commands = chosen_game(args, commands)
        if vcd and args.engine == "compiled":
            print("Only the Python engine writes waves, so this run uses it.", file=sys.stderr)
        engine = (
            PythonEngine(edition, seed, vcd=vcd) if vcd else open_engine(args.engine, edition, seed)
        )
        handheld = SimulatedHandheld(engine=stack.enter_context(closing(engine)))
        try:
            for command in run_script(commands, handheld):
                if command != HINTED:
                    view = handheld.view
                    print(json.dumps(vars(view)) if args.json else _line(command, view), flush=True)
        except Failure as error:  # still write the waves and the picture, which show what happened
            failure = error
        if picture:
            picture.write(render_svg(handheld.picture, rolls=edition.rules.rolls))

    if not args.json:
        draw_in_any_charset(sys.stdout)
        print(as_text(handheld.picture))
    if failure:
        raise failure


def open_script(script: str, *, coach: bool) -> Commands:
    """The commands. A file is checked whole first."""
    if script == "-":
        if sys.stdin is None:
            raise UsageError("cannot read the script: standard input is closed")
        return parse(lines_of(open(sys.stdin.fileno(), "rb", closefd=False)), coach=coach)
    content = read_file(Path(script))
    for _ in parse(lines_of(io.BytesIO(content)), coach=coach):
        pass  # keeping the commands would take far more memory than parsing them twice
    return parse(lines_of(io.BytesIO(content)), coach=coach)


def chosen_game(args: Namespace, commands: Commands) -> tuple[Edition, int, Commands]:
    """The edition, the seed and the rest of a script. A flag wins over the script's own line."""
    rules, seed, commands = take_settings(commands)
    return chosen_edition(args, rules), seed if args.seed is None else args.seed, commands


def _keep_apart(args: Namespace) -> None:
    script = sys.stdin.fileno() if args.script == "-" else Path(args.script)
    files = [_identity(file) for file in (script, args.picture, args.vcd) if file is not None]
    if len(set(files)) < len(files):
        raise UsageError("the script, --picture and --vcd must be different files")


def _identity(file: Path | int) -> object:
    """The result is equal for two names of one file, but not for a terminal or /dev/null."""
    try:
        found = os.stat(file)
    except OSError:
        return os.path.realpath(str(file))
    return object() if stat.S_ISCHR(found.st_mode) else (found.st_dev, found.st_ino)


def _line(command: ScriptCommand, view: View) -> str:
    shown = (
        f"{key.replace('_', '-')} {spelt(value)}"
        for key, value in vars(view).items()
        if value not in (None, ()) and key not in ("open", "asleep")
    )
    return f"{command!s:<22} {'asleep' if view.asleep else ', '.join(shown)}"
