"""The help screen, the review, and the question before a press that erases something."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.markup import escape
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Static

from yahtzee_hdl import Category, HouseRules
from yahtzee_hdl.handheld.timebase import SLEEP_S
from yahtzee_hdl.rules import DICE

from ..device import ButtonPress
from ..guidance import times
from ..review.reviewer import COST, Report
from .keys import NEW_GAME, RESET
from .widgets import KeyButton

__all__ = ["Dialog", "help_dialog", "question_dialog", "review_dialog"]

#: What is asked before each such press, and the button that agrees.
QUESTIONS = {
    NEW_GAME: ("Abandon this game and start a new one?", "New game"),
    RESET: ("Erase the high score, and this game with it?", "Reset"),
}


def help_text(rules: HouseRules) -> str:
    return f"""\
[b]R[/] or [b]Space[/]   ROLL: {times(rules.rolls)} a turn
[b]1[/] to [b]{DICE}[/]       HOLD a die, or let it go
[b]←[/] [b]→[/]          move the arrow; ROLL VALUE shows what you would score
[b]Enter[/] or [b]S[/]   SELECT: start choosing, and then enter the score
[b]T[/]  HINT    [b]C[/]  comments on your moves, on or off    [b]V[/]  the review
[b]O[/]            ON. The game sleeps after {SLEEP_S} s; any of these wakes it
[b]H[/]  HIGH SCORE    [b]N[/]  NEW GAME    [b]X[/]  RESET the high score    [b]Q[/]  quit

Fill each of the {len(Category)} categories once. Press what flashes.
[b]ACES[/] to [b]SIXES[/]   the sum of that face; \
{rules.upper_bonus} more once SUB-TOTAL is {rules.upper_target}
[b]3 SAME[/], [b]4 SAME[/]  that many alike: the sum of all dice
[b]FULL HOUSE[/]      3 and 2 alike: {rules.full_house}
[b]SM[/], [b]LG[/]          a run of 4: {rules.small_straight}; \
a run of 5: {rules.large_straight}
[b]CHANCE[/]          the sum of any dice      [b]YAHTZEE[/]  5 alike: {rules.yahtzee}

Every button takes the mouse too. Any key goes back to the game."""


class Dialog(ModalScreen[None]):
    """A box over the game, which any key closes. If it asks about a ``press``, Y makes that."""

    def __init__(self, *widgets: Widget, press: ButtonPress | None = None) -> None:
        super().__init__()
        self._widgets, self.press = widgets, press

    def compose(self) -> ComposeResult:
        yield Vertical(*self._widgets, classes="dialog")

    def on_click(self) -> None:
        if not self.press:
            self.app.post_message(KeyButton.Clicked("escape"))


def help_dialog(rules: HouseRules, remark: str | None) -> Dialog:
    """``remark`` goes at the end."""
    remarks = [Static(remark, markup=False, id="remark")] if remark else []
    return Dialog(Static(help_text(rules)), *remarks)


def review_dialog(report: Report) -> Dialog:
    lines = [f"[b]Review.[/] {COST}\n", *map(escape, report.summary)]
    for choice, sentence in report.dearest:
        dice = " ".join(f"[reverse] {face} [/]" for face in choice.dice)
        lines += [f"\n[b]Turn {choice.turn}, roll {choice.rolls}[/]   {dice}", escape(sentence)]
    return Dialog(Static("\n".join([*lines, "\nAny key goes back to the game."]), id="review"))


def question_dialog(press: ButtonPress) -> Dialog:
    question, yes = QUESTIONS[press]
    answers = KeyButton(f"Y  {yes}", "y"), KeyButton("N  Keep playing", "n")
    return Dialog(Static(f"{question}\n"), Horizontal(*answers, classes="keys"), press=press)
