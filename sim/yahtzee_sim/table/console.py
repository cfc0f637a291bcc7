"""This terminal, joined to the table game's serial line as picocom would join it."""

import codecs
import os
import re
import select
import signal
import sys
import termios
import time
import tty
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from math import inf

from yahtzee_hdl.io.characters import COLUMNS, ROWS
from yahtzee_plumbing.errors import UsageError
from yahtzee_plumbing.signals import STALL_S, ending_at_signals

from ..host.keystrokes import ESCAPE, Keystrokes
from .display import ScreenWriter
from .keys import ESCAPE_KEY, REPAINT, to_ascii
from .lines import Line

__all__ = ["play", "require_room"]

QUIT = b"\x03\x04\x11"  # Ctrl-C, Ctrl-D and Ctrl-Q: any letter may be part of a name
SUSPEND = b"\x1a"  # Ctrl-Z
LEAVE = re.compile(b"([%b])" % (QUIT + SUSPEND))
ESCAPE_S = 0.1  # if nothing follows an ESC for this long, it was the Esc key
WHOLE_JOB = 0  # for os.kill: the shell waits until a wrapper script has stopped too
SIGNALS = (signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH)

TAKE_OVER = b"\x1b[?1049h\x1b[?2004h"  # the other screen, and bracketed paste
# CAN ends a sequence that was cut short. Then plain colours, the cursor, and TAKE_OVER undone.
RESTORE = b"\x18\x1b[m\x1b[?25h\x1b[?2004l\x1b[?1049l"


def require_room() -> None:
    columns, rows = os.get_terminal_size()
    if 0 < columns < COLUMNS or 0 < rows < ROWS:  # 0 is a terminal that does not say
        raise UsageError(
            f"the table game needs a terminal of {COLUMNS} by {ROWS}, not {columns} by {rows}"
        )


def play(line: Line) -> None:
    """Pass bytes both ways until the player quits. The terminal is restored whatever happens."""
    keyboard = sys.stdin.fileno()
    while True:
        with ending_at_signals(within=STALL_S), _signals() as signals, _taking_over(keyboard):
            to_stop = _pass_bytes(line, keyboard, signals)
        if to_stop is None:
            return
        os.kill(to_stop, signal.SIGTSTP)  # it returns after `fg`
        line.send(REPAINT)


def _pass_bytes(line: Line, keyboard: int, signals: int) -> int | None:
    """Returns None when the player quits, or else the process that is to be suspended."""
    decode = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore").decode
    keystrokes, display, escape_at = Keystrokes(), ScreenWriter(), inf
    while True:
        _write(display.draw(line.receive(), line.notices))
        patience = line.patience()
        if patience is None and escape_at < inf:
            patience = ESCAPE_S
        ready = select.select([keyboard, signals], [], [], patience)[0]
        if signals in ready:
            if signal.SIGTSTP in os.read(signals, 256):
                return os.getpid()
            tty.setraw(keyboard, termios.TCSANOW)  # after SIGSTOP, the shell has reset the modes
            line.send(REPAINT)
        elif ready:
            typed = os.read(keyboard, 4096)
            keys, *rest = LEAVE.split(to_ascii("".join(keystrokes.feed(decode(typed)))))
            line.send(keys + REPAINT if keys and display.dismiss() else keys)
            if rest or not typed:
                return WHOLE_JOB if rest[:1] == [SUSPEND] else None
            is_escape = keystrokes.unfinished == ESCAPE and not keystrokes.pasting
            escape_at = time.monotonic() + ESCAPE_S if is_escape else inf
        elif time.monotonic() >= escape_at:
            line.send(ESCAPE_KEY.encode())
            escape_at = inf


@contextmanager
def _signals() -> Iterator[int]:
    """Yields a pipe that receives the number of each signal, in place of its usual effect."""
    with ExitStack() as stack:
        reading, writing = ends = os.pipe()
        for end in ends:
            stack.callback(os.close, end)
        os.set_blocking(writing, False)
        stack.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(writing))
        for number in SIGNALS:
            stack.callback(signal.signal, number, signal.signal(number, lambda *_: None))
        yield reading


@contextmanager
def _taking_over(keyboard: int) -> Iterator[None]:
    termios.tcdrain(keyboard)  # a job in the background stops here, before it reads the modes
    before = termios.tcgetattr(keyboard)
    try:
        tty.setraw(keyboard)
        _write(TAKE_OVER)
        yield
    finally:
        with suppress(OSError, termios.error):  # the terminal may have gone
            termios.tcsetattr(keyboard, termios.TCSAFLUSH, before)
            _write(RESTORE)


def _write(data: bytes) -> None:
    if data:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
