"""The keys, by Textual's names, and the presses that they stand for."""

from yahtzee_hdl.rules import DICE

from ..device import Button, ButtonPress

__all__ = ["ALIASES", "HOLDS", "LABELS", "NEW_GAME", "ON", "PRESSES", "RESET", "WAKERS"]

ON = ButtonPress(Button.NEW_GAME)
NEW_GAME = ButtonPress(Button.NEW_GAME, long=True)
RESET = ButtonPress(Button(0), reset=True)
HOLDS = {str(die): ButtonPress(Button[f"HOLD_{die}"]) for die in range(1, DICE + 1)}
PRESSES = {
    "r": ButtonPress(Button.ROLL),
    **HOLDS,
    "left": ButtonPress(Button.LEFT),
    "right": ButtonPress(Button.RIGHT),
    "enter": ButtonPress(Button.SELECT),
    "h": ButtonPress(Button.HIGH_SCORE),
    "t": ButtonPress(Button.HINT),
    "o": ON,
    "n": NEW_GAME,
}
#: The keys whose own buttons wake the game. While it sleeps, the others press ON.
WAKERS = ("o", "r")
ALIASES = {"space": "r", "s": "enter", "ctrl+j": "enter", "f1": "question_mark", "ctrl+q": "q"}
#: The buttons under the HOLD buttons, from left to right.
LABELS = {
    "o": "On",
    "n": "New game",
    "h": "High score",
    "t": "Hint",
    "left": "◀",
    "right": "▶",
    "enter": "SELECT",
    "r": "ROLL",
}
