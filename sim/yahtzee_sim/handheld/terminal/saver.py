"""Saving the terminal's game as it is played."""

from ..device import ButtonPress
from ..saves import Keeper
from ..view import View

__all__ = ["Saver"]


class Saver:
    """A ``Observer`` that has its keeper write the game after every press."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self.notices = keeper.notices

    def pressed(self, press: ButtonPress, before: View, after: View) -> None:
        self._keeper.keep(reset=press.reset)

    def saw(self, view: View) -> None:
        self._keeper.keep()  # a game that was saved in the middle of a roll goes on by itself

    def close(self, last: View) -> None:
        self._keeper.keep()
