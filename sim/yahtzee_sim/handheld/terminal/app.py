"""The terminal front end. It turns keys into presses and segments into characters, no more."""

import asyncio
import signal
import threading
from concurrent.futures import Future, ThreadPoolExecutor

from textual import events
from textual.app import App, ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ..device import Button
from .dialogs import Confirm, Help
from .player import Player, Press
from .widgets import Key, Lcd

__all__ = ["HandheldApp"]

NEW_GAME = Press(Button.NEW_GAME, long=True)
PRESSES = {
    "r": Press(Button.ROLL),
    **{str(die): Press(Button[f"HOLD_{die}"]) for die in range(1, 6)},
    "left": Press(Button.LEFT),
    "right": Press(Button.RIGHT),
    "enter": Press(Button.SELECT),
    "h": Press(Button.HIGH_SCORE),
    "o": Press(Button.NEW_GAME),
    "n": NEW_GAME,
}
ALIASES = {"space": "r", "s": "enter", "ctrl+j": "enter", "f1": "question_mark"}
LOWER_KEYS = [
    ("On", "o", 6),
    ("New game", "n", 12),
    ("High score", "h", 14),
    ("◀", "left", 7),
    ("▶", "right", 7),
    ("SELECT", "enter", 12),
    ("ROLL", "r", 14),
]
HINT = "R roll   1-5 hold   ← → arrow   Enter select   ? help   Q quit"


class HandheldApp(App[None], inherit_bindings=False):
    """Plays ``player``'s device until the user quits or the device fails."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player
        self._lcd = Lcd()
        self._keys: list[Key] = []
        self._thread = ThreadPoolExecutor(1)
        self._playing: Future[None] | None = None

    def compose(self) -> ComposeResult:
        holds = [Key(f"HOLD {die}", str(die), width=11) for die in range(1, 6)]
        others = [Key(label, key, width=width) for label, key, width in LOWER_KEYS]
        self._keys = holds + others
        with Vertical(id="case"):
            yield Static("a m a r a n t h - y a h t z e e", id="title")
            yield self._lcd
            yield Horizontal(*holds, classes="keys", id="holds")
            yield Horizontal(*others, classes="keys")
            yield Static(HINT, id="hint")

    def on_mount(self) -> None:
        self._playing = self._thread.submit(self.player.run)
        self.set_interval(1 / 30, self._draw)
        if hasattr(signal, "SIGHUP") and threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self._interrupt, number)

    def finish(self) -> None:
        """After the app has run: let the last presses through, and raise what the player met."""
        self.player.stop()
        self._thread.shutdown()
        if self._playing:
            self._playing.result()

    def _interrupt(self, number: int) -> None:
        self.exit(return_code=128 + number)

    def _draw(self) -> None:
        self._lcd.picture = self.player.picture
        for key in self._keys:
            key.set_class(PRESSES[key.key] == self.player.pressing, "down")
        if self._playing and self._playing.done():
            self.exit()

    async def on_event(self, event: events.Event) -> None:
        # Keys are taken here, in order, and not through the screens: one typed while a dialog
        # opens or closes would be lost.
        if isinstance(event, events.Key):
            await self._take(event.key.lower())
        else:
            await super().on_event(event)

    async def on_key_clicked(self, message: Key.Clicked) -> None:
        await self._take(message.key)

    async def _take(self, key: str) -> None:
        key = ALIASES.get(key, key)
        if key == "ctrl+c":
            self._interrupt(signal.SIGINT)
        elif isinstance(self.screen, Help | Confirm):
            if key == "y" and isinstance(self.screen, Confirm):
                self.player.press(NEW_GAME)
            await self.pop_screen()
        elif key in ("q", "ctrl+q"):
            self.exit()
        elif key == "question_mark":
            await self.push_screen(Help())
        elif key == "n" and self.player.game_under_way:
            await self.push_screen(Confirm())
        elif key in PRESSES:
            self.player.press(PRESSES[key])
