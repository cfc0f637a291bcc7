"""Keeping a match between runs. docs/reference/saves.md has the format."""

from typing import Any

from yahtzee_hdl.rules import AnyRules

from ..host.store import Store
from .machine import TableMachine

__all__ = ["KeptMatch", "save_of"]

VERSION = 1
FOLLOWED = "The match had gone on in another terminal, so this one has followed it."


def save_of(rules: AnyRules, log: str) -> dict[str, Any]:
    return {"version": VERSION, "rules": str(rules), "log": log}


class KeptMatch:
    """Ties a machine's match to a file in the state folder. No method raises an error.

    Terminals share one match for each rule set. If another terminal has played on, this one
    loads that match, and never overwrites it.

    Attributes
    ----------
    notices : deque of str
        Messages for the player.
    """

    def __init__(self, machine: TableMachine) -> None:
        self._machine = machine
        self._store = Store(f"table-{machine.rules}", VERSION, self._follow)
        self._stored = ""  # the file's log, when it was last read or written here
        self._offered = ""  # the machine's log at the last attempt to save it
        self.notices = self._store.notices

    def resume(self, *, new: bool = False) -> None:
        """Go on with the kept match, if there is one. A ``new`` match takes only its names."""
        if not new:
            self._store.read()
            return
        if self._store.update(lambda _: save_of(self._machine.rules, "")):
            self._stored = ""
        self._machine.new_match()
        self._offered = ""

    def catch_up(self) -> bool:
        """Follow another terminal, if one has played on. Returns whether one had."""
        return self._update(None)

    def keep(self) -> None:
        """Save the match, if it has moved on."""
        if self._machine.log != self._offered:
            self._update(self._machine.log)
            self._offered = self._machine.log

    def _update(self, log: str | None) -> bool:
        """Follow the file, or else write ``log`` to it. Returns whether it followed."""

        def change(followed: bool | None) -> dict[str, Any] | None:
            return None if followed or log is None else save_of(self._machine.rules, log)

        before = self._stored
        done = self._store.update(change)
        followed = self._stored != before
        if followed and FOLLOWED not in self.notices:
            self.notices.append(FOLLOWED)
        if done and not followed and log is not None:
            self._stored = log
        return followed

    def _follow(self, save: dict[str, Any]) -> bool:
        """Play a save that is new to this terminal. Returns whether it was."""
        log = save.get("log")
        if not isinstance(log, str) or save != save_of(self._machine.rules, log):
            raise ValueError(f"it is not a match under the {self._machine.rules} rules")
        if new := log != self._stored:
            self._machine.replay(log)
            self._stored = self._offered = log
        return new
