"""Running a build's tools, with one log and short errors."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import TextIO

from .plumbing.errors import Failure
from .yosys import find_tool, first_call, warm_up

__all__ = ["Stages"]


class Stages:
    """Tools run in ``folder``, and must be given relative paths. All they say goes to ``log``."""

    def __init__(self, folder: Path, log: TextIO) -> None:
        self.folder, self.log = folder, log
        self.see_log = f"the log is {log.name}"

    def run(self, command: list[str]) -> None:
        """``command`` starts with a tool's plain name, such as ``icepack``."""
        name, chosen = command[0], find_tool(command[0])
        print(f"$ {shlex.join([chosen, *command[1:]])}", file=self.log, flush=True)
        if not (program := shutil.which(chosen)):
            raise Failure(f"cannot run {name}: {chosen} is not a program\n{self.see_log}")
        program = os.path.abspath(program)
        try:
            if name == "yosys":
                warm_up()
            else:
                _warm_up(program)
            done = _capture([program, *command[1:]], self.folder)
        except OSError as error:
            raise Failure(f"cannot run {chosen}: {error.strerror}\n{self.see_log}") from None
        print(done.stdout, file=self.log, flush=True)
        if done.returncode:
            errors = re.findall(r"ERROR: (.+)", done.stdout)
            cause = (errors or done.stdout.strip().splitlines()[-1:] or ["no message"])[0]
            raise Failure(f"{name} failed (status {done.returncode}): {cause}\n{self.see_log}")

    def read(self, name: str) -> bytes:
        """A file that a tool should have made."""
        try:
            return (self.folder / name).read_bytes()
        except FileNotFoundError:
            raise Failure(f"the tools made no {name}\n{self.see_log}") from None


def _capture(command: list[str], folder: Path | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


@cache
def _warm_up(program: str) -> None:
    """Have a YoWASP tool compile itself, if it has not yet."""
    name = Path(program).stem
    if name.startswith("yowasp-"):
        with first_call(name):
            if "Preparing to run" in _capture([program, "--help"]).stdout:
                print(f"Prepared {name}; later builds skip that.", file=sys.stderr, flush=True)
