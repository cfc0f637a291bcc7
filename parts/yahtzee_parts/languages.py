"""The languages that a part may be written in, and how to skim a file of each."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from yahtzee_plumbing.errors import UsageError

__all__ = ["AMARANTH", "ENDINGS", "VERILOG", "VHDL", "Language", "language_of"]

_NOTHING = re.compile(r"(?!)")


@dataclass(frozen=True, eq=False)
class Language:
    """
    Parameters
    ----------
    endings : tuple
        Of its files' names.
    code : function
        A file's text without its comments, line for line. The patterns are for that.
    unit, body : pattern
        A module or an entity: its ``name`` and ``ports``, and its ``name`` and ``body``.
    declaration : pattern
        A name that another file can use.
    completion : pattern
        The name of something that is declared elsewhere, and gets its body here.
    """

    endings: tuple[str, ...]
    code: Callable[[str], str] = str
    unit: re.Pattern[str] = _NOTHING
    body: re.Pattern[str] = _NOTHING
    declaration: re.Pattern[str] = _NOTHING
    completion: re.Pattern[str] = _NOTHING


def _without_comments(marker: str, text: str) -> str:
    pattern = rf'("[^"\n]*")|{marker}[^\n]*|/\*.*?(?:\*/|\Z)'
    return re.sub(pattern, lambda m: m[1] or " " + "\n" * m[0].count("\n"), text, flags=re.S)


AMARANTH = Language(endings=(".py",))
VERILOG = Language(
    endings=(".v", ".sv"),
    code=lambda text: _without_comments("//", text),
    unit=re.compile(r"\bmodule\s+(?P<name>[\w$]+)(?:\s*import[^;]*;)*(?P<ports>[^;]*)"),
    body=re.compile(r"\bmodule\s+(?P<name>\w+)(?P<body>.*?)\bendmodule", re.S),
    declaration=re.compile(r"\b(?:module|package|interface|primitive|define)\s+(\w+)"),
)
VHDL = Language(
    endings=(".vhd", ".vhdl"),
    code=lambda text: _without_comments("--", text).lower(),
    unit=re.compile(r"\bentity\s+(?P<name>\w+)\s+is\b(?P<ports>.*?)\bend\b", re.S),
    body=re.compile(
        r"\barchitecture\s+\w+\s+of\s+(?P<name>\w+)(?P<body>.*?)(?=\bentity\s+\w+\s+is\b|\Z)", re.S
    ),
    declaration=re.compile(r"\b(?:entity|package)\s+(\w+)\s+is\b"),
    completion=re.compile(r"\b(?:architecture\s+\w+\s+of|package\s+body)\s+(\w+)"),
)
ENDINGS = {ending: each for each in (AMARANTH, VERILOG, VHDL) for ending in each.endings}


def language_of(path: Path) -> Language:
    if path.suffix.lower() not in ENDINGS:
        raise UsageError(
            f"{path} must end in .py for Amaranth, .v or .sv for Verilog, or .vhd or .vhdl for VHDL"
        )
    return ENDINGS[path.suffix.lower()]
