"""Users' files. An output appears whole or not at all, and every error names its file."""

import io
import os
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

import webencodings

from .errors import UsageError

__all__ = ["named_stream", "read_bytes", "read_text", "write_whole", "writing", "writing_in_place"]

_DESCRIPTORS = {Path(f"/dev/fd/{number}"): number for number in range(256)}
_DESCRIPTORS |= {Path("/dev/stdout"): 1, Path("/dev/stderr"): 2}


def read_bytes(path: Path, count: int) -> bytes:
    """The first ``count`` bytes of a file, or all of a shorter one."""
    try:
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None


def read_text(path: Path, *, most_bytes: int) -> str:
    """A file as an editor may have saved it: UTF-8 or UTF-16, with any line ends."""
    content = read_bytes(path, most_bytes + 1)
    if len(content) > most_bytes:
        raise UsageError(f"cannot read {path}: it is over {most_bytes >> 10:,} KiB")
    return io.StringIO(webencodings.decode(content, "utf-8")[0], newline=None).read()


@contextmanager
def _naming(name: object) -> Iterator[None]:
    """Turn a failure to write into a ``UsageError`` that names the file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {name}: {error.strerror or error}") from None


class _NamedFile(io.FileIO):
    """A failed write names its file, which matters when several files are open."""

    label: object

    def write(self, data: Any) -> int:
        with _naming(self.label):
            return super().write(data)


def named_stream(file: Path | int, mode: str, name: object) -> io.TextIOWrapper:
    """``file`` as UTF-8 text. Failing to open or write it is a ``UsageError`` about ``name``."""
    with _naming(name):
        raw = _NamedFile(file, mode)
    raw.label = name
    return io.TextIOWrapper(io.BufferedWriter(raw), "utf-8", newline="\n")


def writing_in_place(path: Path, mode: str = "w") -> AbstractContextManager[io.TextIOWrapper]:
    """Open ``path`` itself. Opening ``/dev/stdout`` again would empty a file that the shell appends
    to, so such a name stands for its open descriptor, as it does in a shell."""
    with _naming(path):
        file = os.dup(_DESCRIPTORS[path]) if path in _DESCRIPTORS else path
    return _closing(named_stream(file, mode, path))


@contextmanager
def writing(path: Path) -> Iterator[io.TextIOWrapper]:
    """Yields a new file beside ``path``, which replaces it if the block raises no error.

    An unwritable ``path`` is refused on entry, before any work is done. A device, a pipe or
    standard output cannot be replaced, and is written in place.
    """
    if not _replaceable(path):
        with writing_in_place(path) as file:
            yield file
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".yahtzee-{secrets.token_hex(6)}.tmp")
    try:
        with _closing(named_stream(draft, "x", path)) as file:
            yield file
        with _naming(path):
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replaceable(path: Path) -> bool:
    with _naming(path):
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            return True
        if stat.S_ISDIR(mode):
            raise UsageError(f"cannot write {path}: it is a folder")
        if not stat.S_ISREG(mode) or path in _DESCRIPTORS:
            return False
        path.open("ab").close()  # this fails for a read-only file, which must not be replaced
        return True


@contextmanager
def _closing(file: io.TextIOWrapper) -> Iterator[io.TextIOWrapper]:
    """Close ``file`` after the block. An error in closing must not hide one from the block."""
    try:
        yield file
        file.flush()
    finally:
        with suppress(UsageError, OSError):
            file.close()


def write_whole(path: Path, content: str | bytes) -> None:
    """Write ``content``, as UTF-8 if it is text, through :func:`writing`."""
    with writing(path) as file:
        file.buffer.write(content.encode() if isinstance(content, str) else content)
