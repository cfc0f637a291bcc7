"""The terminal front end. It only turns keys into presses, and segments into characters."""

from collections import deque

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from yahtzee_hdl import HouseRules
from yahtzee_hdl.rules import DICE
from yahtzee_plumbing.errors import Failure

from ..device import BITS, lit_names
from ..engines import Engine
from ..guidance import guidance
from ..review.reviewer import Reviewer
from .commentary import Commentary
from .dialogs import Dialog, help_dialog, question_dialog, review_dialog
from .drawing import HEIGHT, WIDTH
from .keys import HOLDS, LABELS, NEW_GAME, PRESSES, RESET, WAKERS
from .player import Player
from .screen import FullScreenApp
from .widgets import KeyButton, Lcd, TextLine

__all__ = ["HandheldApp"]

#: The LCD, the line of guidance and the footer. The buttons need six more rows.
LEAST_ROWS = HEIGHT + 2
FULL_ROWS = LEAST_ROWS + 2 * 3
NOTICE_S = 12
NO_RESET = "The cable cannot press RESET. To erase the high score, switch the board off and on."
NO_REVIEW = "Comments and the review need --coach and the 'compiled' extra, and no --port."


class HandheldApp(FullScreenApp):
    """Shows ``player``'s game until the user quits or the player has ended.

    ``no_coach`` is a message to show in place of a hint, or None if the game has a coach.
    ``opening`` is a notice to start with. Without a ``reviewer`` there are no comments.
    """

    CSS_PATH = "app.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-cramped"), (WIDTH, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [  # noqa: RUF012
        (0, "-low"),
        (LEAST_ROWS, "-bare"),
        (FULL_ROWS, "-full"),
        (FULL_ROWS + 5, "-roomy"),
    ]

    def __init__(
        self,
        player: Player,
        rules: HouseRules,
        *,
        no_coach: str | None = None,
        opening: str | None = None,
        reviewer: Reviewer | None = None,
    ) -> None:
        super().__init__()
        #: The observer's notices that have been shown.
        self.notices: list[str] = []
        self.player, self._no_coach = player, no_coach
        self._rules, self._opening = rules, opening
        self._typed: deque[str] = deque()
        self._lcd = Lcd()
        self._guidance, self._footer = TextLine(id="guidance"), TextLine(id="footer")
        self._holds = [KeyButton(f"HOLD {key}", key) for key in HOLDS]
        offered = (key for key in LABELS if key != "t" or not no_coach)
        self._others = [KeyButton(LABELS[key], key) for key in offered]
        self._comment = TextLine(id="comment")
        self._commentary = reviewer and Commentary(reviewer)

    def compose(self) -> ComposeResult:
        with Vertical(id="case"):
            yield Static("a m a r a n t h - y a h t z e e", id="title")
            yield self._lcd
            yield self._guidance
            yield self._comment
            yield Horizontal(*self._holds, classes="keys", id="holds")
            yield Horizontal(*self._others, classes="keys", id="others")
            yield self._footer
        needs = f"The game needs {WIDTH} columns by {LEAST_ROWS} rows."
        yield Static(f"{needs} Make the window larger, or press Q to quit.", id="too-small")

    def on_mount(self) -> None:
        if self._opening:
            self._show_notice(self._opening)
        self.set_interval(1 / 30, self._refresh)

    def _show_notice(self, sentence: str) -> None:
        self.notify(sentence, severity="warning", timeout=NOTICE_S, markup=False)

    def _refuse(self, reason: str) -> None:
        self.clear_notifications()  # otherwise a held key would pile them up
        self._show_notice(reason)

    async def _refresh(self) -> None:
        player = self.player
        self._lcd.picture = player.picture
        for key in (*self._holds, *self._others):
            key.set_class(PRESSES[key.key] == player.pressing, "down")
        comment = self._commentary.line(player.game) if self._commentary and player.game else ""
        self._guidance.text, self._footer.text = self._guidance_and_footer()
        self._comment.text = comment
        self.set_class(bool(comment), "-commenting")
        for source in (player.observer, self._commentary):
            while source and source.notices:
                self.notices.append(source.notices.popleft())
                self._show_notice(self.notices[-1])
        if player.ended:
            self.exit()
        self.call_later(self._take_typed)

    def _guidance_and_footer(self) -> tuple[str, str]:
        if (picture := self.player.ready_picture) is None:
            return "", "? help  Q quit"
        line = guidance(lit_names(picture), new_game="Press N")
        keys, coach = f"R roll  1-{DICE} hold  ←→ arrow  Enter select", "T hint"
        if self._no_coach:
            coach = "Hints: --coach"
        elif self._commentary:
            keys, coach = keys.replace("←→ arrow", "←→"), "T hint  C comments"
        if not picture:
            keys = "Any key of the game wakes it"
        elif picture & BITS["prompt.game-over"]:
            keys = "N new game  H high score  X reset"
            coach = "V review" if self._commentary else coach
        return line, f"{keys}  ? help  Q quit  {coach}"

    async def on_key_button_clicked(self, message: KeyButton.Clicked) -> None:
        await self.type_key(message.key)

    async def type_key(self, key: str) -> None:
        self._typed.append(key)
        await self._take_typed()

    async def _take_typed(self) -> None:
        while self._typed and not self._must_wait(self._typed[0]):
            await self._take(self._typed.popleft())

    def _must_wait(self, key: str) -> bool:
        """N waits until the LCD shows whether earlier presses have started a game. V waits for
        the earlier moves, and for the solver."""
        player = self.player
        if key == "v":
            game = None if player.waiting else player.game
            return bool(self._commentary and not (game and self._commentary.report(game).done()))
        may_have = bool(player.waiting) and not player.game_under_way
        return key == "n" and (may_have or not player.started)

    async def _take(self, key: str) -> None:
        if isinstance(self.screen, Dialog):
            if key == "y" and self.screen.press:
                self.player.press(self.screen.press)
            elif self.player.asleep:
                self.player.wake()
            await self.pop_screen()
        elif key == "q":
            self._typed.clear()
            self.exit()
        elif key == "question_mark":
            await self.push_screen(help_dialog(self._rules, self._no_coach))
        elif key in ("c", "v"):
            await self._review(key)
        elif key in PRESSES and key not in WAKERS and self.player.asleep:
            self.player.wake()
        elif key == "n" and self.player.game_under_way:
            await self.push_screen(question_dialog(NEW_GAME))
        elif key == "x" and isinstance(self.player.device, Engine):
            await self.push_screen(question_dialog(RESET))
        elif key == "x":
            self._refuse(NO_RESET)
        elif key == "t" and self._no_coach:
            self._refuse(self._no_coach)
        elif key in PRESSES:
            self.player.press(PRESSES[key])

    async def _review(self, key: str) -> None:
        if not (self._commentary and (game := self.player.game)):
            self._refuse(NO_REVIEW)
        elif key == "c":
            self._commentary.switch()
        else:
            try:
                await self.push_screen(review_dialog(self._commentary.report(game).result()))
            except Failure as refusal:
                self._refuse(str(refusal))
