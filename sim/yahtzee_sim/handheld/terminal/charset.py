"""Drawing in a terminal that does not use UTF-8."""

import codecs
import io
from typing import TextIO

__all__ = ["draw_in_any_charset"]

#: An ASCII character for each character that the game draws with.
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
