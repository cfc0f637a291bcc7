"""Running a Yosys script."""

import os
import shutil
import tempfile
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from .errors import Failure
from .tools import YOSYS_PACKAGE, first_error, run_tool

__all__ = ["YosysError", "run_yosys", "share_folder", "yosys_version"]


class YosysError(Failure):
    """Yosys ran, and refused. ``cause`` is its own message."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(f"Yosys failed (status {status}): {cause}")
        self.cause = cause


def share_folder() -> Path:
    """Yosys's data: cell libraries and the CXXRTL runtime."""
    return Path(str(files(YOSYS_PACKAGE))) / "share"


def yosys_version() -> str:
    """Tells one Yosys from another, without starting it: a user's own is known by its file."""
    packaged = f"{YOSYS_PACKAGE} {version(YOSYS_PACKAGE)}"
    own = shutil.which(os.environ.get("YOSYS", ""))
    return f"{own} {os.stat(own).st_mtime_ns}, beside {packaged}" if own else packaged


def run_yosys(
    script: str, inputs: dict[str, str], output: str, *, seconds: float | None = None
) -> str:
    """Run ``script`` in a scratch folder that holds ``inputs``, and return the file ``output``.
    Paths in the script must be relative. ``seconds`` is as for ``run_tool``."""
    with tempfile.TemporaryDirectory(prefix="yahtzee-") as scratch:
        for name, text in {**inputs, "script.ys": script}.items():
            Path(scratch, name).write_text(text, encoding="utf-8")
        status, log = run_tool(["yosys", "script.ys"], Path(scratch), seconds=seconds)
        if status:
            raise YosysError(status, first_error(log))
        return Path(scratch, output).read_text(encoding="utf-8")
