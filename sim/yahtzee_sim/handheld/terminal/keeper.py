"""Keeping a simulated handheld's game on disk as it is played."""

from typing import Any

from ...host.store import Store
from ..device import ButtonPress
from ..engines import Engine
from ..saves.format import VERSION, Save
from ..view import View

__all__ = ["Keeper"]


class Keeper:
    """An ``Observer`` that saves the game after every change.

    It starts by loading the saved game into ``engine``, awake. For a ``new`` game it loads only the
    high score. Several terminals may share the save, which holds the game that was played last.
    """

    def __init__(self, engine: Engine, *, new: bool = False) -> None:
        self._engine, engine.notes_moves = engine, True
        self._store = Store(f"handheld-{engine.rules}", VERSION, self._parse)
        self.notices = self._store.notices
        self._kept = engine.save()  # the game, when it was last loaded or written
        self._stored_best = 0  # the high score in the file, when that was last read or written
        self._reset = False  # RESET was pressed here, and the file does not show that yet
        if save := self._store.read():
            self._stored_best = save.high_score
            self._load(self._kept.but(high_score=save.high_score) if new else save)
            if new:
                self._write()

    def pressed(self, press: ButtonPress, before: View, after: View) -> None:
        self.keep(reset=press.reset)

    def saw(self, view: View) -> None:
        self.keep()  # a game that was saved in the middle of a roll goes on by itself

    def close(self, last: View) -> None:
        self.keep()

    def keep(self, *, reset: bool = False) -> None:
        """Write the game if it has changed. ``reset`` says that RESET has just been pressed."""
        self._reset |= reset
        # Falling asleep is not play: it must not replace the game of another terminal.
        game = self._engine.save().but(asleep=False)
        if reset or game != self._kept:
            self._kept = game
            self._write()

    def _write(self) -> None:
        if self._store.update(self._merged_with):
            self._reset, self._stored_best = False, self._kept.high_score

    def _merged_with(self, stored: Save | None) -> dict[str, Any]:
        """As on the page, the higher of two high scores stands, unless there was a RESET since.
        Terminals write in turn, so only a RESET can have lowered the one in the file."""
        if stored and not self._reset:
            ours, theirs = self._kept.high_score, stored.high_score
            best = theirs if theirs < self._stored_best else max(ours, theirs)
            self._stored_best = theirs
            if best != ours:
                self._load(self._kept.but(high_score=best))
        return self._kept.to_json()

    def _load(self, save: Save) -> None:
        self._engine.load(save.but(asleep=False))
        self._kept = self._engine.save()

    def _parse(self, document: dict[str, Any]) -> Save:
        save = Save.from_json(document)
        self._engine.check(save)
        return save
