"""From a script's bytes to its lines."""

import io
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from yahtzee_fpga.plumbing.errors import UsageError

__all__ = ["MAX_FILE_BYTES", "MAX_LINE", "lines_of", "read_file"]

MAX_LINE = 4096
MAX_FILE_BYTES = 16 << 20

_CONTROL = re.compile(r"[\x00-\x08]")


def read_file(path: Path) -> bytes:
    """A script file's content."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise UsageError(
            f"{path} is over {MAX_FILE_BYTES >> 20} MiB; pipe a script that long to `yahtzee run -`"
        )
    return content


def lines_of(stream: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Each line with its number, as soon as it has arrived.

    Bytes that are not UTF-8 are replaced, so a comment in another encoding does no harm.
    """
    utf_16 = stream.peek(1)[:1] in (b"\xff", b"\xfe")
    with io.TextIOWrapper(stream, "utf-16" if utf_16 else "utf-8", errors="replace") as text:
        for number in count(1):
            try:
                line = text.readline(MAX_LINE + 1)
            except UnicodeError:  # it only began like a byte order mark
                line = "\0"
            if not line:
                return
            if _CONTROL.search(line):
                raise UsageError(f"line {number}: this is binary data, not UTF-8 or UTF-16 text")
            if len(line.removesuffix("\n")) > MAX_LINE:
                raise UsageError(f"line {number}: longer than {MAX_LINE:,} characters")
            # Joining files leaves their marks inside.
            yield number, line.removeprefix("\ufeff")
