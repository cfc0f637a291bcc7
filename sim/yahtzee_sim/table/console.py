"""This terminal, joined to the table game's serial line as picocom would join it."""

import codecs
import os
import re
import select
import signal
import sys
import termios
import textwrap
import tty
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

from yahtzee_hdl.io.characters import COLUMNS, ROWS
from yahtzee_plumbing.errors import UsageError

from .keys import REPAINT, to_ascii
from .lines import Line

__all__ = ["play", "require_room"]

QUIT = b"\x03\x04\x11"  # Ctrl-C, Ctrl-D and Ctrl-Q: any letter may be part of a name
SUSPEND = b"\x1a"  # Ctrl-Z
LEAVE = re.compile(b"([%b])" % (QUIT + SUSPEND))
WHOLE_JOB = 0  # for os.kill: a shell goes on only once any wrapper has stopped too
SIGNALS = (signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH)
NARROWEST_NOTICE = 16

OTHER_SCREEN = b"\x1b[?1049h"
# CAN ends a sequence that was cut short. Then plain colours, the cursor, and the user's screen.
RESTORE = b"\x18\x1b[m\x1b[?25h\x1b[?1049l"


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
        with _signals() as signals, _taking_over(keyboard):
            to_stop = _pass_bytes(line, keyboard, signals)
        if to_stop is None:
            return
        os.kill(to_stop, signal.SIGTSTP)  # it returns after `fg`
        line.send(REPAINT)


def _pass_bytes(line: Line, keyboard: int, signals: int) -> int | None:
    """Returns None when the player quits, or else the process that is to be suspended."""
    decode = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore").decode
    while True:
        _write(line.receive())
        patience = line.patience()
        if patience is None:
            _write(_beside_the_game(line.notices))
        ready = select.select([keyboard, signals], [], [], patience)[0]
        if signals in ready:
            if signal.SIGTSTP in os.read(signals, 256):
                return os.getpid()
            tty.setraw(keyboard, termios.TCSANOW)  # after SIGSTOP, the shell has reset the modes
            line.send(REPAINT)
        elif ready:
            typed = os.read(keyboard, 256)
            keys, *rest = LEAVE.split(typed)
            line.send(to_ascii(decode(keys)))
            if rest or not typed:
                return WHOLE_JOB if rest[:1] == [SUSPEND] else None


def _beside_the_game(notices: Sequence[str]) -> bytes:
    """The bytes that show ``notices`` to the right of the game's screen, if there is room."""
    left = COLUMNS + 3
    width = os.get_terminal_size().columns - left if notices else 0
    if width < NARROWEST_NOTICE:
        return b""
    rows = [row for notice in notices for row in (*textwrap.wrap(notice, width), "")][-ROWS:]
    drawn = "".join(f"\x1b[{n};{left}H\x1b[K{row}" for n, row in enumerate(rows, 1))
    # The gateware remembers where it left the cursor, and in which colours.
    return f"\x1b7\x1b[m{drawn}\x1b8".encode(sys.stdout.encoding, "replace")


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
        _write(OTHER_SCREEN)
        yield
    finally:
        with suppress(OSError, termios.error, UsageError):  # the terminal may have gone
            termios.tcsetattr(keyboard, termios.TCSAFLUSH, before)
            _write(RESTORE)


def _write(data: bytes) -> None:
    if data:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
