"""The coach's comments under the LCD, and the switch that is remembered."""

from typing import Any

from ...store import Store
from ..review.choices import Review
from ..review.words import PHRASES, comment_on

__all__ = ["Commentary"]

VERSION = 1


class Commentary:
    """A comment stands until the next press."""

    def __init__(self) -> None:
        self._store = Store("settings", VERSION, _parse, noun="setting")
        #: Sentences for the user, oldest first. Whoever shows one takes it out.
        self.notices = self._store.notices
        self.is_on = bool(self._store.read())
        self._switched = False
        self._dismissed: object = None

    def switch(self, review: Review) -> None:
        self.dismiss(review)
        self.is_on, self._switched = not self.is_on, True
        self._store.update(lambda _: {"version": VERSION, "comments": self.is_on})

    def dismiss(self, review: Review) -> None:
        self._switched, self._dismissed = False, review.choices[-1:]

    def line(self, review: Review) -> str | None:
        if self._switched:
            return PHRASES["on" if self.is_on else "off"]
        if not self.is_on or review.choices[-1:] in ((), self._dismissed):
            return None
        return comment_on(review.choices[-1], rough=review.rough)


def _parse(document: dict[str, Any]) -> bool:
    return document.get("comments") is True
