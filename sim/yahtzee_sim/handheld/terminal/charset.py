"""Getting by in a terminal that does not speak UTF-8."""

import codecs
import io
import sys
from functools import partial
from typing import TextIO

__all__ = ["draw_in_any_charset", "ignore_undecodable_keys"]

#: What stands in for each character that we draw with, and is one column wide as that is.
_LOOKALIKES = {
    **dict.fromkeys("╭╮╰╯┌┐└┘┏┓┗┛", "+"),
    **dict(zip("─━│┃●■·▲◀▶←→", "-=|HO#.^<><>", strict=True)),
}


def _lookalikes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_LOOKALIKES.get(character, "?") for character in missing), error.end


codecs.register_error("yahtzee-lookalikes", _lookalikes)


def draw_in_any_charset(stream: TextIO | None) -> None:
    """Have ``stream`` write ASCII for the shapes that its encoding lacks."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="yahtzee-lookalikes")


def ignore_undecodable_keys() -> None:
    """Textual ends at the first byte that is not UTF-8, and has no option for it."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="ignore")
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: lenient
