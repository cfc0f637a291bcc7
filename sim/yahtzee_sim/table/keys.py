"""From what a person types to the bytes that the table game reads."""

import re
import unicodedata

from anyascii import anyascii

from yahtzee_hdl.io.keyboard import ARROWS, Key
from yahtzee_hdl.table.guard import FINAL_KEYS

__all__ = ["ESCAPE_KEY", "FINAL_KEY", "KEY_BYTES", "KEY_CODES", "REPAINT", "to_ascii"]

REPAINT = b"\x0c"
#: The Esc key, sent so that no pause must follow: the second ESC is the key, and NUL ends it.
ESCAPE_KEY = "\x1b\x1b\0"
#: A key that cannot be taken back, with Enter in all its forms.
FINAL_KEY = re.compile(rb"[%b\r\n]|\x1bOM" % bytes(FINAL_KEYS))

#: What a terminal sends for each key that is not a visible character, by the key's name.
KEY_BYTES = {
    **{arrow.name.lower(): f"\x1b[{letter}" for letter, arrow in ARROWS.items()},
    "fire": "\r",
    "erase": "\x7f",
    "back": "\x1b[Z",
    "space": " ",
}
#: The code that the game knows each of those by.
KEY_CODES = {key.name.lower(): key.value for key in Key} | {"fire": Key.ENTER.value, "space": 32}


def to_ascii(text: str) -> bytes:
    """Latin letters become plain ones, so that José is Jose and Søren is Soren. Any other
    character that is not ASCII is dropped, because its ASCII spelling could play the game."""
    plain = (anyascii(c) if c.isalpha() and "LATIN" in unicodedata.name(c, "") else c for c in text)
    return "".join(plain).encode("ascii", "ignore")
