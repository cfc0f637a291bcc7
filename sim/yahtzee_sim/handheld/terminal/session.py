"""From the first picture to the last press: the player in its thread, and the screen."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from yahtzee_hdl import HouseRules

from ..review.reviewer import Reviewer
from .app import HandheldApp
from .player import Player
from .screen import show

__all__ = ["play"]

#: What a simulation gets, after Ctrl-C, to catch up with the keys. A board gets no time.
GRACE_S = 1


def play(
    player: Player,
    *,
    rules: HouseRules,
    no_coach: str | None,
    opening: str | None,
    reviewer: Reviewer | None,
    on_a_board: bool,
) -> list[str]:
    """Play until the user quits; then repeat the observer's notices, and return them. A signal, or
    a failure of the device, ends it by an exception."""
    notices: list[str] = []
    try:
        with ThreadPoolExecutor(1) as thread:
            playing = thread.submit(player.run)
            try:
                app = HandheldApp(
                    player,
                    playing,
                    rules=rules,
                    no_coach=no_coach,
                    opening=opening,
                    reviewer=reviewer,
                )
                notices = app.notices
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
    with suppress(OSError):  # the terminal may have gone, so nothing is left in a buffer
        os.write(2, f"{sentence}\n".encode(sys.stderr.encoding, "replace"))
