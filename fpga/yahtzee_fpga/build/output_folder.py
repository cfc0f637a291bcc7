"""A build's folder, in which only what a build wrote is ever removed or replaced."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TextIO

from yahtzee_plumbing.errors import UsageError
from yahtzee_plumbing.files import write_whole

__all__ = ["REPORT", "OutputFolder"]

REPORT, LOG = "report.json", "build.log"
LOG_HEADING = "# yahtzee build"
REPORT_KEYS = {"board", "game", "display", "bitstream"}


class OutputFolder:
    """The folder in which a build or a project will write ``names`` and a ``report``. A build,
    whose report is ``REPORT``, also writes a log.

    The constructor changes nothing. It raises ``UsageError`` if a user's file is in the way.
    """

    def __init__(self, folder: Path, names: Iterable[str], *, report: str = REPORT) -> None:
        self.folder, self.names, self.report = folder, list(names), report
        self.earlier = self._earlier()
        for name in (*self.names, report, *[LOG] * (report == REPORT)):
            path = folder / name
            if "/" in name and os.path.lexists(path.parent) and not self._is_inside(name):
                path = path.parent  # a file or a link, where a folder should be
            if os.path.lexists(path) and name not in self.earlier:
                raise UsageError(
                    f"{path} is in the way: no build wrote it, or it has been changed since\n"
                    "move it, or choose another folder with -o"
                )

    def clear(self) -> None:
        """Remove the earlier build, so that a failed build leaves no old bitstream behind."""
        try:
            for folder in (self.folder, *((self.folder / name).parent for name in self.names)):
                folder.mkdir(parents=True, exist_ok=True)
            for name in self.earlier:
                (self.folder / name).unlink(missing_ok=True)
        except OSError as error:
            raise UsageError(f"cannot write to {self.folder}: {error.strerror}") from None

    def begin(self) -> TextIO:
        """:meth:`clear`, and open the log."""
        self.clear()
        try:
            log = (self.folder / LOG).open("w", encoding="utf-8")
        except OSError as error:
            raise UsageError(f"cannot write to {self.folder}: {error.strerror}") from None
        print(LOG_HEADING, file=log, flush=True)
        return log

    def finish(self, files: Mapping[str, bytes], report: Mapping[str, object]) -> None:
        """Write ``files``, and the report that lists them. If one fails, none is left."""
        digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
        try:
            for name, content in files.items():
                write_whole(self.folder / name, content)
            text = json.dumps({**report, "files": digests}, indent=2)
            write_whole(self.folder / self.report, f"{text}\n")
        except BaseException:
            for name in files:
                (self.folder / name).unlink(missing_ok=True)
            raise

    def _earlier(self) -> list[str]:
        """The files that an earlier build wrote, and that nobody has changed since."""
        # The first release began its log with its first command, and listed no digests.
        first_line = self._read(LOG).partition(b"\n")[0]
        ours = first_line == LOG_HEADING.encode() or first_line.endswith(b" yahtzee.ys")
        names = [LOG] if ours and self.report == REPORT else []
        try:
            report = json.loads(self._read(self.report))
        except ValueError:
            return names
        if not (isinstance(report, dict) and report.keys() >= REPORT_KEYS):
            return names
        if isinstance(digests := report.get("files"), dict):
            listed = [n for n in digests if hashlib.sha256(self._read(n)).hexdigest() == digests[n]]
        else:
            constraints = {"yahtzee.bin": "pcf", "yahtzee.bit": "lpf", "yahtzee.fs": "cst"}
            bitstream = str(report["bitstream"])
            listed = [bitstream, f"yahtzee.{constraints.get(bitstream)}", "wiring.svg"]
        there = [name for name in listed if os.path.lexists(self.folder / name)]
        return [*filter(self._is_inside, there), *names, self.report]

    def _is_inside(self, name: str) -> bool:
        """Whether ``name`` is below the folder, with no link on the way. A report may be forged."""
        *parents, _ = parts = name.split("/")
        folders = [self.folder.joinpath(*parents[: n + 1]) for n in range(len(parents))]
        plain = all(part not in ("", ".", "..") and Path(part).name == part for part in parts)
        return plain and all(each.is_dir() and not each.is_symlink() for each in folders)

    def _read(self, name: str) -> bytes:
        path = self.folder / name
        try:
            return path.read_bytes() if path.is_file() else b""
        except OSError:
            return b""
