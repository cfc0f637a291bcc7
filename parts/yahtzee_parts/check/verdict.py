"""What a judge says."""

from typing import NamedTuple

__all__ = ["Verdict", "Wrong"]


class Verdict(NamedTuple):
    right: bool
    text: str
    script: str = ""


class Wrong(AssertionError):
    """The first thing that is wrong with a part, in a sentence or two for its author. ``script`` is
    a game script that shows it, if there is one."""

    def __init__(self, text: str, script: str = "") -> None:
        super().__init__(text)
        self.script = script
