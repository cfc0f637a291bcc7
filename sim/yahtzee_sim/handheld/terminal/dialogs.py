"""The help screen, the review, and the question before a press that erases something."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Static

from yahtzee_hdl import Category, HouseRules
from yahtzee_hdl.handheld.timebase import SLEEP_S
from yahtzee_hdl.rules import DICE

from ..device import ButtonPress
from ..guidance import times
from ..review.reviewer import COST, Report
from .keys import NEW_GAME, RESET
from .widgets import KeyButton

__all__ = ["Confirm", "Help", "ReviewScreen"]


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


class Help(ModalScreen[None]):
    """``remark`` goes at the end."""

    def __init__(self, rules: HouseRules, remark: str | None) -> None:
        super().__init__()
        self._rules, self._remark = rules, remark

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(help_text(self._rules))
            if self._remark:
                yield Static(self._remark, markup=False, id="remark")

    def on_click(self) -> None:
        self.app.post_message(KeyButton.Clicked("escape"))


class ReviewScreen(ModalScreen[None]):
    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog", id="review"):
            yield Static(f"[b]Review.[/] {COST}\n")
            yield Static("\n".join(self._report.summary), markup=False)
            for choice, sentence in self._report.dearest:
                dice = " ".join(f"[reverse] {face} [/]" for face in choice.dice)
                yield Static(f"\n[b]Turn {choice.turn}, roll {choice.rolls}[/]   {dice}")
                yield Static(sentence, markup=False)
            yield Static("\nAny key goes back to the game.")

    def on_click(self) -> None:
        self.app.post_message(KeyButton.Clicked("escape"))


#: What is asked before each such press, and the button that agrees.
QUESTIONS = {
    NEW_GAME: ("Abandon this game and start a new one?", "New game"),
    RESET: ("Erase the high score, and this game with it?", "Reset"),
}


class Confirm(ModalScreen[None]):
    """Asks whether to make ``press``."""

    def __init__(self, press: ButtonPress) -> None:
        super().__init__()
        self.press = press

    def compose(self) -> ComposeResult:
        question, yes = QUESTIONS[self.press]
        with Vertical(classes="dialog"):
            yield Static(f"{question}\n")
            with Horizontal(classes="keys"):
                yield KeyButton(f"Y  {yes}", "y")
                yield KeyButton("N  Keep playing", "n")
