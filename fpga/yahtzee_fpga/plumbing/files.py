"""Output files that appear whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import UsageError

__all__ = ["replacing", "write_whole"]


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields an empty file beside ``path``, which takes its place if the block ends well.

    An unwritable ``path`` is refused on entry, before any work is done. A device or a pipe,
    which cannot be replaced, is yielded itself.
    """
    draft = None
    try:
        if path.is_dir():
            raise UsageError(f"cannot write {path}: it is a folder")
        if path.exists() and not path.is_file():
            yield path
            return
        target = Path(os.path.realpath(path))
        if target.exists():
            target.open("ab").close()
        beside = target.with_name(f".yahtzee-{secrets.token_hex(6)}.tmp")
        beside.touch(exist_ok=False)
        draft = beside
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror or error}") from None
    finally:
        if draft is not None:
            draft.unlink(missing_ok=True)


def write_whole(path: Path, content: str | bytes) -> None:
    """Write ``content``, as UTF-8 if it is text, through :func:`replacing`."""
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
