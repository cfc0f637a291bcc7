"""Choosing the files that make up a user's part, and copying them for the tools.

Coursework comes with testbenches, old versions and other modules, which may not even compile. So
this module only searches the files' text, and leaves out every file that the part does not need.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from yahtzee_plumbing.errors import UsageError
from yahtzee_plumbing.files import read_text

from ..languages import AMARANTH, ENDINGS, VERILOG, Language, language_of
from ..sockets import Socket

__all__ = ["PartFiles"]

#: The size limits of one file, and of all the source files in a folder.
MOST_BYTES, MOST_FOLDER_BYTES = 1 << 20, 8 << 20

#: Finds a copy's name in a message, with its line number if there is one.
_PLACE = re.compile(r"\b(part\d+\.\w+)(?::(\d+))?")
_STRING = re.compile(r'"([^"\n]{1,200})"')


class _Unit(NamedTuple):
    """A module or an entity. A Python file is one unit, as only running it finds its classes."""

    name: str
    path: Path

    def __str__(self) -> str:
        return f"{self.name} in {self.path}" if self.name else str(self.path)


class PartFiles:
    """The files of one part. ``given`` is a file or a folder.

    Attributes
    ----------
    top : str
        The module or the entity that has the socket's ports.
    path, language
        The top's file, and the language of that file.
    copies : dict
        The text of each file that the top needs, under a simple name such as ``part0.v``. File
        names in the text, as in an ``include`` or a ``$readmemh``, are changed to match.
    sources : list
        The copies to compile, each after those that it needs.
    """

    def __init__(self, socket: Socket, given: Path) -> None:
        self._given, self._paths = given, dict[str, Path]()
        self._found = list(_files_in(given)) if os.path.isdir(given) else [given]
        self._texts = {p: read_text(p, most_bytes=MOST_BYTES) for p in self._source_files()}
        self._code = {p: language_of(p).code(text) for p, text in self._texts.items()}

        self.top, self.path = self._find_top(socket)
        self.language = language_of(self.path)
        self._code = {p: code for p, code in self._code.items() if language_of(p) is self.language}
        needed = list(self._needed(self.path, set()))
        included = {file for path in needed for file in self._named_in(path).values()}
        self.copies: dict[str, str] = {}
        self.sources = [self._copy(path) for path in needed if path not in included - {self.path}]

    def in_words(self, message: str) -> str:
        """Put the user's file names into a message about the copies. It then starts with a file."""

        def original(place: re.Match[str]) -> str:
            path = self._paths.get(place[1], place[1])
            return f"{path}, line {place[2]}" if place[2] else str(path)

        where = "" if _PLACE.match(message) else f"{self._given}: "
        return where + _PLACE.sub(original, message)

    def _source_files(self) -> list[Path]:
        if self._found == [self._given]:
            return self._found
        sources = [path for path in self._found if path.suffix.lower() in ENDINGS]
        if not sources:
            raise UsageError(f"{self._given}: no file in it ends in {', '.join(ENDINGS)}")
        # In a folder with Verilog or VHDL, a Python file is taken to be a testbench.
        sources = [path for path in sources if language_of(path) is not AMARANTH] or sources
        if sum(path.stat().st_size for path in sources) > MOST_FOLDER_BYTES:
            raise UsageError(f"{self._given}: its sources are over {MOST_FOLDER_BYTES >> 20} MiB")
        return sources

    def _find_top(self, socket: Socket) -> _Unit:
        """The unit with the most of the socket's ports. In a tie, the outermost wins."""
        ports, bodies = dict[_Unit, int](), dict[str, set[str]]()
        for path, code in self._code.items():
            language, units = language_of(path), dict[str, str]()
            if language is AMARANTH:
                units = {"": code} if "class" in _words(code) or len(self._code) == 1 else {}
            units |= {found["name"]: found["ports"] for found in language.unit.finditer(code)}
            for name, text in units.items():
                ports[_Unit(name, path)] = len(_words(text) & {*socket.ports.members})
            for found in language.body.finditer(code):
                bodies[found["name"]] = _words(found["body"]) - {found["name"]}
        if not ports:
            raise UsageError(f"{self._given}: it has no module, entity or class")

        most = max(ports.values())
        tops = [unit for unit in ports if ports[unit] == most]
        inner = set[str]().union(*(bodies.get(unit.name, ()) for unit in tops))
        tops = [unit for unit in tops if unit.name not in inner] or tops
        first, *others = [unit for unit in tops if unit.name == f"yahtzee_{socket.name}"] or tops
        if others and most:
            raise UsageError(
                f"{self._given}: both {first} and {others[0]} have the ports."
                f" Leave one out, or name only the top yahtzee_{socket.name}"
            )
        return first

    def _needed(self, path: Path, seen: set[Path]) -> Iterator[Path]:
        """In order: the files that ``path`` uses, itself, and the files with its VHDL bodies."""
        seen.add(path)
        language = self.language
        code = " ".join(self._code.get(each, "") for each in (path, *self._named_in(path).values()))
        declared = _declared(language, code)
        lacking = _words(code) - declared
        for other, its_code in self._code.items():
            if other not in seen and lacking & _declared(language, its_code):
                yield from self._needed(other, seen)
        yield path
        for other, its_code in self._code.items():
            if other not in seen and declared & {*language.completion.findall(its_code)}:
                yield from self._needed(other, seen)

    def _named_in(self, path: Path) -> dict[str, Path]:
        """The files that strings in ``path`` name. Look beside it first, then in all the folder."""
        named = {}
        text = self._code.get(path, self._texts[path]) if self.language is VERILOG else ""
        for string in _STRING.findall(text):
            beside = Path(os.path.normpath(path.parent / string))
            anywhere = (file for file in self._found if file.name == beside.name)
            if file := next(filter(os.path.isfile, (beside, *anywhere)), None):
                named[string] = file
        return named

    def _copy(self, path: Path) -> str:
        for name, copied in self._paths.items():
            if copied == path:
                return name
        ending = path.suffix.lower() if path in self._code else ".txt"
        self._paths[name := f"part{len(self._paths)}{ending}"] = path
        if path not in self._texts:
            self._texts[path] = read_text(path, most_bytes=MOST_BYTES)
        names = {string: self._copy(file) for string, file in self._named_in(path).items()}
        self.copies[name] = _STRING.sub(lambda s: f'"{names.get(s[1], s[1])}"', self._texts[path])
        return name


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(Path.is_file, paths)


def _words(code: str) -> set[str]:
    return set(re.findall(r"\w+", code))


def _declared(language: Language, code: str) -> set[str]:
    """The names that ``code`` declares. In a header with no module, include its constants."""
    is_header = language is VERILOG and not language.unit.search(code)
    names = re.findall(r"(\w+)\s*[=;(]", code) if is_header else []
    return {*language.declaration.findall(code), *names}
