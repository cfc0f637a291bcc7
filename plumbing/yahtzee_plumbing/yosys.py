"""Running a Yosys script."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from .errors import Failure
from .tools import YOSYS_PACKAGE, first_error, run_tool

__all__ = ["YosysError", "run_yosys", "scratch_folder", "share_folder", "yosys_version"]


class YosysError(Failure):
    """Yosys ran and failed. ``cause`` is its error message, taken from ``log``."""

    def __init__(self, status: int, log: str) -> None:
        self.cause, self.log = first_error(log), log
        super().__init__(f"Yosys failed (status {status}): {self.cause}")


def share_folder() -> Path:
    """Yosys's data: cell libraries and the CXXRTL runtime."""
    return Path(str(files(YOSYS_PACKAGE))) / "share"


def yosys_version() -> str:
    """Identifies the Yosys in use without starting it: a user's own by its path and file date."""
    packaged = f"{YOSYS_PACKAGE} {version(YOSYS_PACKAGE)}"
    own = shutil.which(os.environ.get("YOSYS", ""))
    return f"{own} {os.stat(own).st_mtime_ns}, beside {packaged}" if own else packaged


@contextmanager
def scratch_folder(inputs: Mapping[str, str]) -> Iterator[Path]:
    """A temporary folder that holds the files ``inputs``."""
    with tempfile.TemporaryDirectory(prefix="yahtzee-") as scratch:
        for name, text in inputs.items():
            Path(scratch, name).write_text(text, encoding="utf-8")
        yield Path(scratch)


def run_yosys(script: str, inputs: Mapping[str, str], output: str) -> str:
    """Run ``script`` in a scratch folder that holds ``inputs``, and return the file ``output``.
    Paths in the script must be relative."""
    with scratch_folder({**inputs, "script.ys": script}) as folder:
        status, log = run_tool(["yosys", "script.ys"], folder)
        if status:
            raise YosysError(status, log)
        return (folder / output).read_text(encoding="utf-8")
