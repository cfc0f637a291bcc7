"""This terminal, joined to the table game's serial line as picocom would join it."""

import os
import select
import sys
import termios
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from yahtzee_fpga.plumbing.errors import UsageError
from yahtzee_hdl.io.characters import COLUMNS, ROWS

from .lines import REPAINT, Line

__all__ = ["play", "require_room"]

QUIT_KEYS = b"\x03\x04\x11"  # Ctrl-C, Ctrl-D and Ctrl-Q: any letter may be part of a name
RESIZE_POLL_S = 0.25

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
    with _raw(keyboard):
        size = os.get_terminal_size()
        while True:
            _write(line.receive())
            patience = line.patience()
            timeout = RESIZE_POLL_S if patience is None else patience
            if select.select([keyboard], [], [], timeout)[0]:
                keys = os.read(keyboard, 256)
                if not keys or any(key in QUIT_KEYS for key in keys):
                    return
                line.send(keys)
            if size != (size := os.get_terminal_size()):
                line.send(REPAINT)


@contextmanager
def _raw(keyboard: int) -> Iterator[None]:
    before = termios.tcgetattr(keyboard)
    try:
        tty.setraw(keyboard)
        _write(OTHER_SCREEN)
        yield
    finally:
        with suppress(OSError, termios.error):  # the terminal may have gone
            termios.tcsetattr(keyboard, termios.TCSAFLUSH, before)
            _write(RESTORE)


def _write(data: bytes) -> None:
    if data:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
