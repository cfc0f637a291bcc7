"""Writing a bitstream to a board, with the system's programmer."""

import os
import re
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from .plumbing.errors import Failure, UsageError

__all__ = ["Iceprog", "OpenFpgaLoader", "Programmer"]

_PLUG_IN = "plug it in, with a cable that carries data"
_ALLOW = 'give yourself access to USB (see "Flashing" in docs/boards.md)'


class Programmer(ABC):
    """A program on the user's system. The variable with its name in capitals chooses another."""

    tool: ClassVar[str]
    package: ClassVar[str]  # Debian's
    #: What it prints when it fails, as patterns, and what the user can do about each.
    symptoms: ClassVar[dict[str, str]]

    @abstractmethod
    def options(self, *, ram: bool) -> list[str]:
        """What goes between the program and the file."""

    def command(self, *, ram: bool) -> list[str]:
        """All but the file. Raises an error if this could not work, so ask before building."""
        options, variable = self.options(ram=ram), self.tool.upper()
        chosen = os.environ.get(variable)
        if found := shutil.which(chosen or self.tool):
            return [found, *options]
        if chosen:
            raise Failure(f"{variable} is set to {chosen!r}, which is not a program")
        raise Failure(
            f"flashing this board needs {self.tool}, which is not on PATH\n"
            f"install it (Debian and Ubuntu: apt install {self.package}), or set {variable}"
        )

    def write(self, bitstream: Path, *, ram: bool) -> None:
        """Run the programmer, passing what it prints on to standard error."""
        try:
            process = subprocess.Popen(
                [*self.command(ram=ram), bitstream.absolute()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            raise Failure(f"cannot run {self.tool}: {error.strerror}") from None
        said = ""
        with process:
            assert process.stdout
            # Not by lines: progress bars redraw themselves with a carriage return.
            while chunk := os.read(process.stdout.fileno(), 4096).decode(errors="replace"):
                print(chunk, end="", file=sys.stderr, flush=True)
                said += chunk
        if said and not said.endswith("\n"):
            print(file=sys.stderr)
        self.judge(process.returncode, said, ram=ram)

    def judge(self, status: int, said: str, *, ram: bool) -> None:
        if status:
            for pattern, advice in self.symptoms.items():
                if re.search(pattern, said, re.IGNORECASE):
                    raise Failure(advice)
            raise Failure(f"{self.tool} failed with status {status}; its own words are above")


@dataclass(frozen=True, kw_only=True)
class Iceprog(Programmer):
    """For iCE40 boards with an FTDI chip. ``ram`` says whether the board can be loaded so."""

    tool = "iceprog"
    package = "fpga-icestorm"
    symptoms: ClassVar = {
        # It says the same for a board that it may not open.
        "can't find iCE FTDI": f"iceprog finds no board: {_PLUG_IN}\nif it is there, {_ALLOW}",
        "found difference": "the flash does not read back as written: try another cable or port",
    }

    ram: bool = True

    def options(self, *, ram: bool) -> list[str]:
        if ram and not self.ram:
            raise UsageError("this board is wired to load only from its flash: leave out --ram")
        return ["-S"] if ram else []

    def judge(self, status: int, said: str, *, ram: bool) -> None:
        super().judge(status, said, ram=ram)
        # Its status is 0 even when the FPGA has not taken the bitstream.
        if ram and re.findall(r"cdone: (\w+)", said)[-1:] == ["low"]:
            raise Failure(
                "the FPGA did not take the bitstream\n"
                "set the board's jumpers for loading RAM, or leave out --ram"
            )


@dataclass(frozen=True)
class OpenFpgaLoader(Programmer):
    """``board`` is a name from ``openFPGALoader --list-boards``."""

    tool = "openFPGALoader"
    package = "openfpgaloader"
    symptoms: ClassVar = {
        r"usb_open\(\) failed|permission|access denied": f"the board may not be opened: {_ALLOW}",
        "unable to claim usb": "the board is busy: close the program that has its serial port",
        "device not found|no device found": f"openFPGALoader finds no board: {_PLUG_IN}",
    }

    board: str

    def options(self, *, ram: bool) -> list[str]:
        return ["--board", self.board, "--write-sram" if ram else "--write-flash"]
