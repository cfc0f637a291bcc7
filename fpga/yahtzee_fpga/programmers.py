"""What a board's file can give as its ``programmer``. Each makes a command, which flash/ runs."""

import shlex
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from yahtzee_plumbing.errors import UsageError

from .checks import require

__all__ = ["Command", "Iceprog", "Job", "OpenFpgaLoader", "Programmer", "QuartusPgm"]

#: Stands for the bitstream in a command.
FILE = "{}"


@dataclass(frozen=True)
class Job:
    """What the user asked for: ``--ram``, and the arguments after ``--``."""

    ram: bool = False
    arguments: Sequence[str] = ()


class Programmer(ABC):
    @abstractmethod
    def words(self, job: Job) -> list[str]:
        """The command, with ``FILE`` in it. Raises ``UsageError`` if it cannot do ``job``."""

    def command(self, job: Job, bitstream: Path, products: Path) -> list[str]:
        """The command to run. ``products`` is the folder with all that the build's tools made."""
        return [word.replace(FILE, str(bitstream.absolute())) for word in self.words(job)]

    def caution(self, job: Job) -> str | None:
        """A warning, if ``job`` may destroy something that the user wants to keep."""
        return None


@dataclass(frozen=True, kw_only=True)
class Iceprog(Programmer):
    """For iCE40 boards with an FTDI chip. ``ram`` says whether the board's wiring allows --ram."""

    ram: bool = True

    def __post_init__(self) -> None:
        require(self.ram in (False, True), "Iceprog's ram", "True or False", self.ram)

    def words(self, job: Job) -> list[str]:
        if job.ram and not self.ram:
            raise UsageError("this board is wired to load only from its flash: leave out --ram")
        return ["iceprog", *["-S"] * job.ram, *job.arguments, FILE]


@dataclass(frozen=True)
class OpenFpgaLoader(Programmer):
    """``board`` is a name from ``openFPGALoader --list-boards``."""

    board: str

    def __post_init__(self) -> None:
        require(isinstance(self.board, str), "OpenFpgaLoader's board", "a name", self.board)

    def words(self, job: Job) -> list[str]:
        memory = "--write-sram" if job.ram else "--write-flash"
        return ["openFPGALoader", "--board", self.board, memory, *job.arguments, FILE]

    def caution(self, job: Job) -> str | None:
        offset = any(word.startswith(("-o", "--offset")) for word in job.arguments)
        if self.board != "ulx3s" or job.ram or offset:
            return None
        return (
            "This writes the start of the ULX3S's flash, and so replaces its USB bootloader, if it "
            "has one.\nTo keep a bootloader, add `-- --offset 0x200000`. `-- --offset 0` writes "
            "the start without this notice."
        )


class QuartusPgm(Programmer):
    """For a MAX 10, whose flash takes the ``.pof`` that Quartus writes beside the ``.sof``."""

    def words(self, job: Job) -> list[str]:
        return ["quartus_pgm", "--mode=JTAG", *job.arguments, f"--operation=p;{FILE}"]

    def command(self, job: Job, bitstream: Path, products: Path) -> list[str]:
        file = (products / bitstream.name).with_suffix(".sof" if job.ram else ".pof")
        return super().command(job, file, products)


@dataclass(frozen=True)
class Command(Programmer):
    """Any program. ``flash`` and ``ram`` are its commands, each a line or a list of words.

    ``{}`` stands for the bitstream, which otherwise goes last. The command runs without a shell.
    """

    flash: str | Sequence[str]
    ram: str | Sequence[str] | None = None

    def __post_init__(self) -> None:
        self._split(self.flash, "Command")
        if self.ram is not None:
            self._split(self.ram, "Command's ram")

    @staticmethod
    def _split(command: str | Sequence[str], field: str) -> list[str]:
        words = shlex.split(command) if isinstance(command, str) else command
        fits = isinstance(words, Sequence) and words and all(isinstance(w, str) for w in words)
        require(fits, field, 'a command, such as "tinyprog -p {}"', command)
        return [*words] if any(FILE in word for word in words) else [*words, FILE]

    def words(self, job: Job) -> list[str]:
        if (command := self.ram if job.ram else self.flash) is None:
            raise UsageError("this board's Command was given no ram command: leave out --ram")
        return [*self._split(command, "Command"), *job.arguments]
