"""From a script's bytes to its lines."""

import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import webencodings

from yahtzee_plumbing.errors import UsageError
from yahtzee_plumbing.files import read_bytes

__all__ = ["MAX_FILE_BYTES", "MAX_LINE", "lines_of", "read_file"]

MAX_LINE = 4096
MAX_FILE_BYTES = 16 << 20

# Bytes that cannot be decoded become U+FFFD, which does no harm in a comment.
_NOT_TEXT = re.compile(r"[\x00-\x08]|^[^#]*\ufffd")


def read_file(path: Path) -> bytes:
    """A script file's content."""
    content = read_bytes(path, MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise UsageError(
            f"{path} is over {MAX_FILE_BYTES >> 20} MiB; pipe a script that long to `yahtzee run -`"
        )
    return content


def lines_of(stream: io.BufferedIOBase) -> Iterator[tuple[int, str]]:
    """Each line with its number, as soon as it has arrived."""
    for number, line in enumerate(_split(_text_of(stream)), 1):
        if _NOT_TEXT.search(line):
            raise UsageError(f"line {number}: this is binary data, not UTF-8 or UTF-16 text")
        if len(line) > MAX_LINE:
            raise UsageError(f"line {number}: longer than {MAX_LINE:,} characters")
        yield number, line.removeprefix("\ufeff")  # a byte order mark, as in joined files


def _text_of(stream: io.BufferedIOBase) -> Iterator[str]:
    text = webencodings.IncrementalDecoder("utf-8")
    decoder = io.IncrementalNewlineDecoder(text, translate=True)
    try:
        while chunk := stream.read1(io.DEFAULT_BUFFER_SIZE):
            # The decoder would hold back a first line of two bytes, waiting for a third.
            short = text.encoding is None and chunk[1:] == b"\n"
            yield decoder.decode(chunk, final=short)
    except OSError as error:
        raise UsageError(f"cannot read the script: {error.strerror}") from None
    yield decoder.decode(b"", final=True)


def _split(pieces: Iterable[str]) -> Iterator[str]:
    """The lines. A line that is already too long is yielded without waiting for its end."""
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        yield from lines
        if len(rest) > MAX_LINE:
            break
    yield rest
