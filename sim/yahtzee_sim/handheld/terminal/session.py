"""One run of the terminal's game: the app, and the player in a thread of its own."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from .app import HandheldApp
from .screen import show

__all__ = ["play"]

#: After Ctrl-C, a simulation has this long to press the waiting keys. A board stops at once.
GRACE_S = 1


def play(app: HandheldApp, *, on_a_board: bool) -> list[str]:
    """Play until the user quits. Then print the notices again, and return them. A signal, or a
    failure of the device, ends it with an exception."""
    player, notices = app.player, app.notices
    try:
        with ThreadPoolExecutor(1) as thread:
            playing = thread.submit(player.run)
            try:
                show(app)
                player.stop()
                if on_a_board and player.waiting > 1 and not playing.done():
                    _say(f"Making the last {player.waiting} presses. Ctrl-C drops them.")
                playing.result()
            finally:
                player.stop(within=0 if on_a_board else GRACE_S)
    finally:
        notices += player.observer.notices if player.observer else ()
        for notice in notices:
            _say(notice)
    return notices


def _say(sentence: str) -> None:
    with suppress(OSError):  # the terminal may have closed, so write without a buffer
        os.write(2, f"{sentence}\n".encode(sys.stderr.encoding, "replace"))
