"""A filter on Textual's input. Without it, Textual stops at the first byte that is not UTF-8, and
reads unknown escape sequences as typed keys. It has no option to change either."""

import codecs
import sys

from ...host.keystrokes import ESCAPE, Keystrokes

__all__ = ["read_only_keystrokes"]


class _Decoder:
    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("ignore")
        self._keystrokes = Keystrokes()

    def decode(self, data: bytes, final: bool = False) -> str:
        keys = self._keystrokes.feed(self._utf8.decode(data, final))
        if self._keystrokes.unfinished == ESCAPE and not self._keystrokes.pasting:
            keys.append(ESCAPE)  # it closes a dialog, so it cannot wait for the next key
            self._keystrokes.unfinished = ""
        return "".join(keys)


def read_only_keystrokes() -> None:
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: _Decoder
