"""Running a build's tools, with one log for all of them."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import TextIO

from yahtzee_plumbing.errors import Failure
from yahtzee_plumbing.tools import find_tool, first_error, run_tool

__all__ = ["ToolRunner"]


class ToolRunner:
    """Tools run in ``folder``, and must be given relative paths. Their output goes to ``log``."""

    def __init__(self, folder: Path, log: TextIO) -> None:
        self.folder, self.log = folder, log

    def write(self, files: Mapping[str, str | bytes]) -> None:
        """Input files for the tools."""
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(text.encode() if isinstance(text, str) else text)

    def run(self, command: list[str]) -> None:
        """``command`` starts with a tool's plain name, such as ``icepack``."""
        name = command[0]
        print(f"$ {shlex.join([*find_tool(name), *command[1:]])}", file=self.log, flush=True)
        status, output = run_tool(command, self.folder)
        print(output, file=self.log, flush=True)
        if status:
            raise Failure(f"{name} failed (status {status}): {first_error(output)}")

    def read(self, name: str) -> bytes:
        """A file that a tool should have made."""
        try:
            return (self.folder / name).read_bytes()
        except FileNotFoundError:
            raise Failure(f"the tools made no {name}") from None
