"""Saved games, as JSON files in the user's state folder; see docs/reference/saves.md."""

import json
import os
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock, Timeout
from platformdirs import user_state_path

from yahtzee_plumbing.errors import YahtzeeError, printable
from yahtzee_plumbing.files import write_whole

__all__ = ["Store"]

T = TypeVar("T")

MAX_BYTES = 16 << 20
LOCK_WAIT_S = 1  # a program that was suspended may hold the lock for ever


class Store(Generic[T]):
    """One saved game, which several programs may share. No method raises for a bad file or folder.

    The file is a JSON object with a ``version``. A later version is refused. ``parse`` turns any
    other object into a value, or raises ``ValueError`` with the reason. A file that cannot be used
    is renamed, so that it is neither loaded nor overwritten.
    """

    def __init__(
        self, name: str, version: int, parse: Callable[[dict[str, Any]], T], *, noun: str = "game"
    ) -> None:
        self.path = user_state_path("amaranth-yahtzee") / f"{name}.json"
        self._lock_path = self.path.with_suffix(".lock")
        #: Messages for the user, oldest first. The front end removes each one that it shows.
        self.notices: deque[str] = deque()
        self._version, self._parse, self._noun = version, parse, noun
        self._warned = False

    def read(self) -> T | None:
        """What is saved, if anything. A valid file is read even where nothing can be written."""
        try:
            return self._read()
        except (OSError, ValueError):
            with self._noting_failure(), self._lock():
                return self._read_or_set_aside()
        return None

    def update(self, change: Callable[[T | None], Mapping[str, Any] | None]) -> bool:
        """Call ``change`` with the saved value, and write its result, unless that is None. No other
        program writes in between. Returns False if the folder or the file cannot be written."""
        with self._noting_failure(), self._lock():
            if (document := change(self._read_or_set_aside())) is not None:
                write_whole(self.path, json.dumps(document) + "\n")
            return True
        return False

    def _read(self) -> T | None:
        if not self.path.exists():
            return None
        if not self.path.is_file() or self.path.stat().st_size > MAX_BYTES:
            raise ValueError("is damaged: it is too large, or not a plain file")
        try:
            document = json.loads(self.path.read_bytes())
        except (ValueError, RecursionError):
            raise ValueError("is damaged: it is not JSON") from None
        version = document.get("version") if isinstance(document, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("is damaged: it has no version")
        if version > self._version:
            raise ValueError("is from a later version of this program")
        try:
            return self._parse(document)
        except ValueError as error:
            raise ValueError(f"is damaged: {error}") from None

    def _read_or_set_aside(self) -> T | None:
        try:
            return self._read()
        except ValueError as error:
            aside = self._unused_name()
            self.path.rename(aside)
            notice = f"The saved {self._noun} {error}. It was set aside as {aside}."
            self.notices.append(printable(notice))
            return None

    def _unused_name(self) -> Path:
        names = (self.path.with_suffix(f".set-aside-{number}.json") for number in count(1))
        return next(name for name in names if not name.exists())

    def _lock(self) -> FileLock:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self._lock_path, timeout=LOCK_WAIT_S)

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except (OSError, YahtzeeError) as error:
            if not self._warned:
                cause = printable(self._cause(error))
                self.notices.append(f"The {self._noun} cannot be saved: {cause}")
            self._warned = True

    def _cause(self, error: Exception) -> str:
        """Names the file that failed, or its folder if the file could not be made."""
        if isinstance(error, Timeout):
            return f"another program holds the lock {self._lock_path}"
        if not isinstance(error, OSError):
            return str(error)
        exists = error.filename and os.path.lexists(error.filename)
        return f"{error.filename if exists else self.path.parent}: {error.strerror}"
