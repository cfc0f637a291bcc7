"""Finding the keystrokes in a terminal's input. A paste, a reply to a program's query and a key
with Alt must be left out: their characters would play the game, if they were taken one by one."""

import re
import time

from yahtzee_hdl.io.keyboard import SEQUENCE_S

__all__ = ["ESCAPE", "Keystrokes"]

ESCAPE, CTRL_C = "\x1b", "\x03"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"

_SEQUENCE = r"\x1b[\[O][ -?]*"  # CSI or SS3, up to its final character
_STRING = r"\x1b[\]P_^X][^\x00-\x1f]*"  # OSC, DCS, APC, PM or SOS, up to its terminator
_TOKEN = re.compile(
    rf"""
      (?P<unfinished> (\x1b | \x1b\[\[ | {_SEQUENCE} | {_STRING}\x1b?) \Z )
    | {_STRING} (\x07 | \x1b\\)?
    | \x1b\[ ([?>=][\d;]*[cnu] | \d(;\d+)*[nt])      # reports on the device and the window
    | (?P<key> \x1b\[\[[A-E] | {_SEQUENCE}[@-~] | \r\n | [^\x1b] )
    | {_SEQUENCE}                                   # cut short
    | \x1b ([^\x00-\x1f] | [\r\n\b])?               # with Alt, or Esc alone
    """,
    re.VERBOSE,
)


class Keystrokes:
    """Splits a terminal's input into keys, however it is cut into pieces. An escape sequence is one
    key, and so is CR LF. Inside a paste only Ctrl-C counts, in case the paste never ends."""

    def __init__(self) -> None:
        #: The start of a sequence, held back until the rest comes or the terminal pauses.
        self.unfinished = ""
        #: Whether a paste has begun and not ended.
        self.pasting = False
        self._fed_at = 0.0

    def feed(self, text: str) -> list[str]:
        """The keys that ``text`` completes."""
        if self.pasting or time.monotonic() - self._fed_at < SEQUENCE_S:
            text = self.unfinished + text
        self.unfinished, self._fed_at = "", time.monotonic()
        keys = []
        for token in _TOKEN.finditer(text):
            if token["unfinished"]:
                self.unfinished = token[0]
            elif token[0] in (PASTE_START, PASTE_END):
                self.pasting = token[0] == PASTE_START
            elif token["key"] and (not self.pasting or token[0] == CTRL_C):
                keys.append(token[0])
        return keys
