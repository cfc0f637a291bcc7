"""The output to the terminal: the table game's own drawing, and notices beside or over it."""

import os
import re
import sys
import textwrap
import time
from collections.abc import Sequence

from yahtzee_hdl.io.characters import COLUMNS, ROWS

__all__ = ["ScreenWriter"]

NARROWEST_NOTICE = 16
#: Where there is no room beside the game, a notice ends on this row, above the prompt and the dice.
NOTICE_ROW = ROWS - 5
READING_S = 3

# The game draws with text, the cursor's place, colours and clearing. Anything else comes from a
# noisy line or another design, and could leave the terminal in any state.
_TOKEN = re.compile(
    rb"""(?P<drawing> [ -~]+ | \x1b\[ ([\d;]*[Hm] | 2J | \?25l) )
       | (?P<unfinished> \x1b (\[[ -?]{0,32} | [ -/]{0,2}) \Z )
       | \x1b (\[[ -?]* | [ -/]*) [0-~]?""",
    re.VERBOSE,
)


class ScreenWriter:
    """Filters the game's output, and adds notices. A notice that covers a part of the game stays
    until it is withdrawn or dismissed."""

    def __init__(self) -> None:
        self._unfinished = b""
        self._notices: list[str] = []
        self._covering: str | None = None
        self._since = 0.0

    def draw(self, received: bytes, notices: Sequence[str]) -> bytes:
        """The bytes that show what has been ``received`` from the game, and ``notices``."""
        tokens = list(_TOKEN.finditer(self._unfinished + received))
        self._unfinished = b"".join(token[0] for token in tokens if token["unfinished"])
        drawing = b"".join(token[0] for token in tokens if token["drawing"])
        if new := [notice for notice in notices if notice not in self._notices]:
            self._covering, self._since = new[-1], time.monotonic()
        elif self._covering not in notices:
            self._covering = None
        self._notices = list(notices)
        if not (notices and (new or drawing)):
            return drawing
        # The gateware remembers where it left the cursor, and in which colours.
        told = f"\x1b7\x1b[m{self._beside() or self._over()}\x1b8"
        return drawing + told.encode(sys.stdout.encoding, "replace")

    def dismiss(self) -> bool:
        """A key has been pressed. Returns whether that ends a notice, so that the game must be
        drawn again."""
        if not self._covering or self._beside() or time.monotonic() < self._since + READING_S:
            return False
        self._covering = None
        return True

    def _beside(self) -> str:
        left = COLUMNS + 3
        width = os.get_terminal_size().columns - left
        if width < NARROWEST_NOTICE:
            return ""
        rows = [row for notice in self._notices for row in (*textwrap.wrap(notice, width), "")]
        return "".join(f"\x1b[{n};{left}H\x1b[K{row}" for n, row in enumerate(rows[-ROWS:], 1))

    def _over(self) -> str:
        rows = textwrap.wrap(self._covering or "", COLUMNS - 2, max_lines=NOTICE_ROW)
        placed = enumerate(rows, NOTICE_ROW + 1 - len(rows))
        return "".join(f"\x1b[{n};1H\x1b[7m {row:{COLUMNS - 1}}" for n, row in placed)
