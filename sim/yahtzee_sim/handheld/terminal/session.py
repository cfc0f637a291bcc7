"""From the first picture to the last press: the player in its thread, and the screen."""

import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from textual.app import App

from .app import HandheldApp
from .charset import draw_in_any_charset, ignore_undecodable_keys
from .player import Player

__all__ = ["play", "show"]

#: What a simulation gets, after Ctrl-C, to catch up with the keys. A board gets no time.
GRACE_S = 1
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGTSTP", "SIGCONT")


def play(player: Player, *, no_coach: str | None, opening: str | None, on_a_board: bool) -> None:
    """Play until the user quits. A signal, or a failure of the device, ends it by an exception."""
    notices: list[str] = []
    try:
        with ThreadPoolExecutor(1) as thread:
            playing = thread.submit(player.run)
            try:
                app = HandheldApp(player, playing, no_coach=no_coach, opening=opening)
                notices = app.notices
                show(app)
                player.stop()
                if on_a_board and player.waiting > 1 and not playing.done():
                    _say(f"Making the last {player.waiting} presses. Ctrl-C drops them.")
                playing.result()
            finally:
                player.stop(within=0 if on_a_board else GRACE_S)
    finally:
        for notice in (*notices, *(player.witness.notices if player.witness else ())):
            _say(notice)


def show(app: App[None]) -> None:
    """Run ``app`` in this terminal. If a signal ends it, that becomes the exit status."""
    draw_in_any_charset(sys.__stderr__)
    ignore_undecodable_keys()
    with _handlers_kept():
        app.run()
    if app.return_code == 128 + signal.SIGINT:
        raise KeyboardInterrupt
    if app.return_code:
        sys.exit(app.return_code)


@contextmanager
def _handlers_kept() -> Iterator[None]:
    """The app has its own for these signals, and does not put ours back."""
    numbers = [getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)]
    handlers = {number: signal.getsignal(number) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _say(sentence: str) -> None:
    with suppress(OSError):  # the terminal may have gone
        print(sentence, file=sys.stderr, flush=True)
