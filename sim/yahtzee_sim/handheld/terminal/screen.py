"""Taking over the terminal, and giving it back whatever happens."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from textual import events
from textual.app import App

from yahtzee_plumbing.signals import STALL_S, ending_at_signals

from .charset import draw_in_any_charset
from .keyboard import read_only_keystrokes
from .keys import ALIASES

__all__ = ["FullScreenApp", "show"]

HUNG_UP, INTERRUPTED = 129, 130  # as a shell reports those signals
WATCH_S = 0.05


class FullScreenApp(App[None], inherit_bindings=False):
    """An app that handles Ctrl-C and Ctrl-Z, and has none of Textual's own keys. It ends when
    its terminal closes."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    #: The exit status, once the app is to end.
    status = 0

    def on_mount(self) -> None:  # Textual calls this as well as a subclass's
        self.app_resume_signal.subscribe(self, lambda _: self.refresh())
        self.set_interval(WATCH_S, self._end_if_due)

    async def on_event(self, event: events.Event) -> None:
        # Keys are taken here, in order, and not through the screens. Otherwise a key that is typed
        # while a dialog opens or closes would be lost.
        if not isinstance(event, events.Key):
            await super().on_event(event)
        elif (key := event.key.lower()) == "ctrl+c":
            self.interrupt()
        elif key == "ctrl+z":
            self.action_suspend_process()
        else:
            await self.type_key(ALIASES.get(key, key))

    async def type_key(self, key: str) -> None:
        """Act on any other key. It has its name from keys.py."""
        raise NotImplementedError

    def interrupt(self, status: int = INTERRUPTED) -> None:
        """Have the app end. A signal handler may call this."""
        self.status = status

    def _end_if_due(self) -> None:
        if self.status or _hung_up():
            self.exit()


def show(app: FullScreenApp) -> None:
    """Run ``app`` in this terminal. If a signal ends it, that becomes the exit status."""
    read_only_keystrokes()
    with _for_textual(), ending_at_signals(app.interrupt, signal.SIGINT, within=STALL_S):
        app.run()
    if app.status == INTERRUPTED:
        raise KeyboardInterrupt
    if status := app.status or (HUNG_UP if _hung_up() else app.return_code):
        sys.exit(status)


def _hung_up() -> bool:
    """Whether the terminal has closed. A program does not always get a SIGHUP then."""
    return not os.isatty(0)


class _Output(io.FileIO):
    """Ignores errors in writing to a closed terminal. An error would end Textual's writer thread,
    and the app would wait for that thread for ever."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


@contextmanager
def _for_textual() -> Iterator[None]:
    """Textual draws on ``sys.__stderr__``, and does not remove its handlers for Ctrl-Z."""
    output = io.TextIOWrapper(
        io.BufferedWriter(_Output(2, "w", closefd=False)), sys.stderr.encoding
    )
    draw_in_any_charset(output)
    with ExitStack() as stack:
        stack.callback(setattr, sys, "__stderr__", sys.__stderr__)
        vars(sys)["__stderr__"] = stack.enter_context(output)
        if sys.platform != "win32":
            for number in (signal.SIGTSTP, signal.SIGCONT):
                stack.callback(signal.signal, number, signal.getsignal(number))
        yield
