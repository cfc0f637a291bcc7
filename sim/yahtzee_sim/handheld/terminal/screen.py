"""Taking over the terminal, and giving it back whatever happens."""

import asyncio
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from textual.app import App

from .charset import draw_in_any_charset, ignore_undecodable_keys

__all__ = ["FullScreenApp", "show"]

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGTSTP", "SIGCONT")


class FullScreenApp(App[None], inherit_bindings=False):
    """An app with no keys of Textual's own. It ends at a signal, and repaints after Ctrl-Z."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def on_mount(self) -> None:  # Textual calls this as well as a subclass's
        self.app_resume_signal.subscribe(self, lambda _: self.refresh())
        if sys.platform != "win32":
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self.interrupt, number)

    def interrupt(self, number: int = signal.SIGINT) -> None:
        self.exit(return_code=128 + number)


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
