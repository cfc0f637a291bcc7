"""Running a Yosys script."""

import os
import shutil
import tempfile
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from .errors import Failure
from .tools import YOSYS_PACKAGE, first_error, run_tool

__all__ = ["run_yosys", "share_folder", "yosys_version"]


def share_folder() -> Path:
    """Yosys's data: cell libraries and the CXXRTL runtime."""
    return Path(str(files(YOSYS_PACKAGE))) / "share"


def yosys_version() -> str:
    """Tells one Yosys from another, without starting it: a user's own is known by its file."""
    packaged = f"{YOSYS_PACKAGE} {version(YOSYS_PACKAGE)}"
    own = shutil.which(os.environ.get("YOSYS", ""))
    return f"{own} {os.stat(own).st_mtime_ns}, beside {packaged}" if own else packaged


def run_yosys(script: str, inputs: dict[str, str], output: str) -> str:
    """Run ``script`` in a scratch folder that holds ``inputs``, and return the file ``output``.
    Paths in the script must be relative."""
    with tempfile.TemporaryDirectory(prefix="yahtzee-") as scratch:
        for name, text in {**inputs, "script.ys": script}.items():
            Path(scratch, name).write_text(text, encoding="utf-8")
        status, log = run_tool(["yosys", "script.ys"], Path(scratch))
        if status:
            raise Failure(f"Yosys failed (status {status}): {first_error(log)}")
        return Path(scratch, output).read_text(encoding="utf-8")
