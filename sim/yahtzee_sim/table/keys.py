"""From what a person types to the bytes that the table game reads."""

import re
import unicodedata

from yahtzee_hdl.io.keyboard import ARROWS, Key

__all__ = ["KEY_BYTES", "KEY_CODES", "REPAINT", "ends_within_a_key", "split_keys", "to_ascii"]

REPAINT = b"\x0c"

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

_KEY = re.compile(rb"\x1b[\[O][ -?]*[@-~]|\r\n|.", re.DOTALL)
_UNFINISHED = re.compile(rb"\x1b([\[O][ -?]*)?\Z")


def to_ascii(text: str) -> bytes:
    """Letters lose their accents, so that José is Jose. What else is not ASCII is dropped."""
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore")


def ends_within_a_key(typed: bytes) -> bool:
    """Whether an escape sequence has begun and not ended, as after a lone Esc."""
    return bool(_UNFINISHED.search(typed))


def split_keys(typed: bytes) -> list[bytes]:
    """The bytes of each key: an escape sequence is one, and so is CR LF."""
    return _KEY.findall(typed)
