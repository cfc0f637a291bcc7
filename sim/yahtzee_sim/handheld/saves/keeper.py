"""Keeping a simulated handheld's game on disk as it is played."""

from typing import TYPE_CHECKING, Any

from ...store import Store
from .format import VERSION, Save

if TYPE_CHECKING:
    from ..engines import Engine

__all__ = ["Keeper"]


class Keeper:
    """Joins an engine that has just been powered up to the save of its rule set.

    Several programs may keep the same save. It holds the game that was played last, and the best
    score that any of them has made since the last RESET.
    """

    def __init__(self, engine: "Engine") -> None:
        self._engine, engine.notes_moves = engine, True
        self._store = Store(f"handheld-{engine.rules}", VERSION, self._parse)
        #: Sentences for the user, oldest first. Whoever shows one takes it out.
        self.notices = self._store.notices
        self._seen = engine.save()  # the game, when it was last loaded or written
        self._stored_high_score = 0  # the engine's, as far as the file has heard of it
        self._reset = False  # the file has not yet heard of a RESET

    def resume(self, *, new: bool = False) -> bool:
        """Load the saved game, awake; for a ``new`` one, only its high score. Returns whether there
        was a save."""
        if (save := self._store.read()) is None:
            return False
        game = self._seen.but(high_score=save.high_score) if new else save.but(asleep=False)
        self._engine.load(game)
        self._seen, self._stored_high_score = self._engine.save(), save.high_score
        if new:
            self._write()
        return True

    def keep(self, *, reset: bool = False) -> None:
        """Write the game if it has changed. ``reset`` says that RESET has just been pressed."""
        if reset:
            self._reset, self._stored_high_score = True, 0
        # Falling asleep is not play: it must not replace the game of another terminal.
        game = self._engine.save().but(asleep=False)
        if reset or game != self._seen:
            self._seen = game
            self._write()

    def _write(self) -> None:
        game = self._seen

        def merged(old: Save | None) -> dict[str, Any]:
            if old is None or self._reset:
                return game.to_json()
            # Only what is new counts: a high score that the file has lost was cleared by a RESET.
            earned = game.high_score if game.high_score > self._stored_high_score else 0
            finished = 0 if game.ports["open"] else game.ports["score"]
            return game.but(high_score=max(old.high_score, earned, finished)).to_json()

        if self._store.update(merged):
            self._reset, self._stored_high_score = False, game.high_score

    def _parse(self, document: dict[str, Any]) -> Save:
        save = Save.from_json(document)
        self._engine.check(save)
        return save
