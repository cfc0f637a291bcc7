"""Finding a programmer, and running it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from yahtzee_plumbing.errors import Failure, printable
from yahtzee_plumbing.tools import variable_for

from .signs import TOOLS, Tool, confirms

__all__ = ["find_programmer", "run_programmer"]

_COLOUR = r"\x1b\[[\d;]*m"


def find_programmer(name: str) -> str:
    """The program's path. A variable with its name in capitals can name another program."""
    variable = variable_for(name)
    chosen = os.environ.get(variable)
    if found := shutil.which(chosen or name):
        return found
    if chosen:
        raise Failure(f"{variable} is set to {chosen!r}, which is not a program")
    package = TOOLS.get(name, Tool()).package
    how = f" (Debian and Ubuntu: apt install {package})" if package else ""
    raise Failure(
        f"flashing this board needs {name}, which is not on PATH\n"
        f"install it{how}, or set {variable}"
    )


def run_programmer(command: Sequence[str], *, stdin: int | None = subprocess.DEVNULL) -> bool:
    """Run it, and copy its output to standard error. Returns whether that confirms the write."""
    name, program = Path(command[0]).name, find_programmer(command[0])
    print(printable(f"$ {shlex.join(command)}"), file=sys.stderr, flush=True)
    try:
        process = subprocess.Popen(
            [program, *command[1:]], stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except OSError as error:
        raise Failure(f"cannot run {name}: {error.strerror}") from None
    said = ""
    with process:
        assert process.stdout
        # Read chunks and not lines, because a progress bar redraws itself without ending its line.
        while chunk := os.read(process.stdout.fileno(), 4096).decode(errors="replace"):
            print(_harmless(chunk), end="", file=sys.stderr, flush=True)
            said += chunk
    if said and not said.endswith("\n"):
        print(file=sys.stderr)

    # A Command may call a known tool by the name that its variable gives it.
    known = {Path(os.environ.get(variable_for(each), each)).name: each for each in TOOLS}
    # The bitstream's path is left out: a folder's name could look like a board's.
    flags = " ".join(word for word in command[1:] if not Path(word).is_absolute())
    said = re.sub(_COLOUR, "", said).replace("\r\n", "\n")
    return confirms(known.get(name, name), flags, process.returncode, said)


def _harmless(said: str) -> str:
    """Make escape codes harmless. A programmer may print a path that has some in it."""
    return re.sub(r"[^\r\n\t\b]+", lambda text: printable(text[0]), re.sub(_COLOUR, "", said))
