"""The programmer of a board whose file names none: its Amaranth platform's own."""

import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from amaranth.build import Platform
from amaranth.build.run import LocalBuildProducts

from yahtzee_plumbing.errors import Failure, UsageError

from ..programmers import Job, Programmer
from .tools import run_programmer

__all__ = ["PlatformProgrammer"]


@dataclass(frozen=True)
class PlatformProgrammer(Programmer):
    platform: Platform

    def check(self, job: Job) -> None:
        name = type(self.platform).__name__
        if type(self.platform).toolchain_program is Platform.toolchain_program:
            raise UsageError(f"{name} has no programmer: name one in a board file")
        if job.ram:
            raise UsageError(f"{name} itself chooses between RAM and flash: leave out --ram")

    def memory(self, job: Job) -> None:
        return None

    def write(self, job: Job, bitstream: Path, products: Path) -> None:
        def run(command: Sequence[object], **_: object) -> None:
            run_programmer([*map(str, command), *job.arguments])

        # Platforms call their programmer through `check_call`, and trust its status. Standing in
        # for that function is the only way to read what it prints, or to give it arguments.
        check_call = subprocess.check_call
        subprocess.check_call = run  # type: ignore[assignment]
        try:
            self.platform.toolchain_program(LocalBuildProducts(products), bitstream.stem)
        except (OSError, ImportError, subprocess.SubprocessError) as error:
            raise Failure(f"the platform's programmer failed: {error}") from None
        finally:
            subprocess.check_call = check_call
