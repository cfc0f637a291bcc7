"""The help screen, and the question before a new game."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Static

from .widgets import Key

__all__ = ["Confirm", "Help"]

HELP = """\
[b]R[/] or [b]Space[/]   ROLL: up to three times a turn
[b]1[/] to [b]5[/]       HOLD a die, or let it go
[b]←[/] [b]→[/]          move the arrow; ROLL VALUE shows what you would score
[b]Enter[/] or [b]S[/]   SELECT: start choosing, and then enter the score
[b]H[/]            HIGH SCORE
[b]O[/]            ON: wake the game, which sleeps after 30 s
[b]N[/]            NEW GAME
[b]Q[/]            quit

Fill each of the 13 categories once. Flashing words are your options.

[b]1[/] to [b]6[/]          the sum of that face; 35 more once SUB-TOTAL is 63
[b]3 SAME[/], [b]4 SAME[/]  the sum of all dice     [b]CHANCE[/]   the sum of all dice
[b]FULL HOUSE[/]      3 and 2 alike, 25       [b]YAHTZEE[/]  5 alike, 50
[b]SM[/], [b]LG[/]          a run of 4, 30; a run of 5, 40

Every button takes the mouse too. Any key goes back to the game."""


class Help(ModalScreen[None]):
    def compose(self) -> ComposeResult:
        yield Static(HELP, classes="dialog")

    def on_click(self) -> None:
        self.app.post_message(Key.Clicked("escape"))


class Confirm(ModalScreen[None]):
    ANSWERS: ClassVar = {"y": "Y  New game", "n": "N  Keep playing"}

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static("Abandon this game and start a new one?\n")
            with Horizontal(classes="keys"):
                for key, label in self.ANSWERS.items():
                    yield Key(label, key, width=19)
