"""The programmer of a board whose file names none: its Amaranth platform's own.

A platform starts its programmer itself, and trusts the exit status. But we must add the user's
arguments, and read the programmer's output. So while the platform works, a script with the
programmer's name comes first on ``PATH``. It runs the real one through :mod:`stand_in`.
"""

import json
import os
import re
import shlex
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from inspect import isfunction, unwrap
from pathlib import Path

from amaranth.build import Platform
from amaranth.build.run import LocalBuildProducts

from yahtzee_plumbing.errors import Failure, UsageError
from yahtzee_plumbing.tools import variable_for

from ..programmers import Job
from . import stand_in
from .signs import TOOLS
from .tools import find_programmer

__all__ = ["PlatformProgrammer"]


@dataclass(frozen=True)
class PlatformProgrammer:
    platform: Platform

    def check(self, job: Job) -> None:
        """Raise an error if ``job`` cannot work. Call this before the build."""
        name = type(self.platform).__name__
        if type(self.platform).toolchain_program is Platform.toolchain_program:
            raise UsageError(f"{name} has no programmer: name one in a board file")
        if job.ram:
            raise UsageError(f"{name} itself chooses between RAM and flash: leave out --ram")
        if not self._programs() and job.arguments:
            raise UsageError(
                f"{name} names no installed program to take what follows --\n"
                "leave that out, or give the board a Command in a board file"
            )

    def write(self, job: Job, bitstream: Path, products: Path) -> bool:
        """Returns whether the write is confirmed, and raises ``Failure`` if it has failed."""
        with _standing_in(self._programs(), job.arguments) as file:
            cause = None
            try:
                self.platform.toolchain_program(LocalBuildProducts(products), bitstream.stem)
            except Exception as error:  # it may be the user's code
                cause = f"the platform's programmer failed: {error}"
            verdicts = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
        if failure := next((each for each in verdicts if isinstance(each, str)), cause):
            raise Failure(failure)
        if job.arguments and not verdicts:
            raise Failure("the platform ran its programmer without what follows --")
        return any(verdicts)

    def _programs(self) -> dict[str, str]:
        """The installed programs whose names are strings in ``toolchain_program``, with their
        paths. If it names a known programmer and nothing is installed, this raises ``Failure``."""
        kinds = type(self.platform).__mro__
        methods = [unwrap(getattr(kind, "toolchain_program", object)) for kind in kinds]
        words = [word for each in methods if isfunction(each) for word in each.__code__.co_consts]
        names = [word for word in words if isinstance(word, str) and re.fullmatch(r"[\w.-]+", word)]
        found = {}
        for name in names:
            with suppress(Failure):
                found[name] = os.path.abspath(find_programmer(name))
        if not found:
            found = {name: find_programmer(name) for name in names if name in TOOLS}
        return found if os.name == "posix" else {}


@contextmanager
def _standing_in(programs: dict[str, str], arguments: Sequence[str]) -> Iterator[Path]:
    """In this block, each of ``programs`` starts :mod:`stand_in`. Yields its file of verdicts."""
    before, path = dict(os.environ), os.environ.get("PATH", os.defpath)
    with tempfile.TemporaryDirectory(prefix="yahtzee-") as folder:
        (verdicts := Path(folder, "verdicts.jsonl")).touch()
        try:
            for name, program in programs.items():
                variable, script = variable_for(name), Path(folder, name)
                call = [sys.executable, "-P", "-m", stand_in.__name__, str(verdicts), name]
                script.write_text(
                    f"#!/bin/sh\nexport {shlex.join([f'PATH={path}', f'{variable}={program}'])}\n"
                    f'exec {shlex.join(call)} "$@" {shlex.join(arguments)}\n'
                )
                script.chmod(0o700)
                if variable in before:
                    os.environ[variable] = str(script)
            os.environ["PATH"] = folder + os.pathsep + path
            yield verdicts
        finally:
            os.environ.clear()
            os.environ.update(before)
