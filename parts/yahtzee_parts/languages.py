"""The languages that a part may be written in, and patterns that find the names in their files."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from yahtzee_plumbing.errors import UsageError

__all__ = ["AMARANTH", "ENDINGS", "VERILOG", "VHDL", "Language", "language_of"]

_NOTHING = re.compile(r"(?!)")


@dataclass(frozen=True, eq=False)
class Language:
    """How to search the files of one language without compiling them.

    Parameters
    ----------
    endings : tuple
        The endings of its file names.
    code : function
        Removes the comments from a text, and keeps its line numbers. The patterns search that.
    unit, body : pattern
        Both find a module or an entity, and give its ``name`` and its ``ports`` or ``body``.
    declaration : pattern
        Finds a name that another file can use.
    completion : pattern
        Finds the name of an entity or a package that has its body in this file.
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
