"""The comments under the LCD, their switch, and the review."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from yahtzee_plumbing.errors import Failure

from ...host.store import Store
from ..review.module import Naming
from ..review.reviewer import SOLVING, Report, Reviewer
from ..saves import Save

__all__ = ["Commentary"]

VERSION = 1


class Commentary:
    """Asks ``reviewer`` in a thread of its own, so that no key waits while it solves the game."""

    def __init__(self, reviewer: Reviewer) -> None:
        self._store = Store("settings", VERSION, _parse, noun="setting")
        #: Messages for the user, if the switch cannot be saved.
        self.notices = self._store.notices
        self.is_on = bool(self._store.read())
        self._reviewer, self._thread = reviewer, ThreadPoolExecutor(1)
        self._asked: tuple[Save, Future[Report]] | None = None
        self._line = SOLVING

    def switch(self) -> None:
        self.is_on = not self.is_on
        self._store.update(lambda _: {"version": VERSION, "comments": self.is_on})

    def report(self, game: Save) -> Future[Report]:
        if not (self._asked and self._asked[0] == game):
            self._asked = game, self._thread.submit(self._reviewer.report, game, Naming.TERMINAL)
        return self._asked[1]

    def line(self, game: Save) -> str:
        """The comment on the last move, or nothing while comments are off."""
        if not self.is_on:
            return ""
        if (report := self.report(game)).done():
            try:
                self._line = report.result().comment
            except Failure as refusal:
                self._line = str(refusal)
        return self._line


def _parse(document: dict[str, Any]) -> bool:
    return document.get("comments") is True
