"""Cleaning up before the program ends, when a signal tells it to stop."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

__all__ = ["STALL_S", "ending_at_signals"]

_ENDING = [getattr(signal, n) for n in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, n)]
#: How long a program that must end waits for a terminal that has stopped reading.
STALL_S = 5


@contextmanager
def ending_at_signals(
    end: Callable[[int], object] = sys.exit, *also: int, within: float | None = None
) -> Iterator[None]:
    """At the first SIGTERM, SIGHUP, SIGQUIT or one of ``also``, call ``end`` with the exit status
    that a shell would report. If the block still runs ``within`` seconds later, the process exits
    at once, with no cleaning up."""

    def handle(number: int, frame: object) -> None:
        for each in numbers:  # a closing terminal sends two signals: ignore the second
            signal.signal(each, signal.SIG_IGN)
        if within is not None:
            watchdog = threading.Timer(within, os._exit, [128 + number])
            stack.callback(watchdog.cancel)
            watchdog.start()
        end(128 + number)

    # A signal that is ignored, as SIGHUP is under nohup, stays ignored.
    numbers = [n for n in (*_ENDING, *also) if signal.getsignal(n) != signal.SIG_IGN]
    with ExitStack() as stack:
        for number in numbers:
            stack.callback(signal.signal, number, signal.signal(number, handle))
        yield
