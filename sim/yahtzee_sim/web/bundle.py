"""One HTML file from a game's compiled design, markup, styles and scripts."""

import hashlib
import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter
from importlib.resources import files
from string import Template

from yahtzee_parts.edition import Edition

from ..compiled import Build

__all__ = ["bundle", "described"]

_IMPORT = re.compile(r'^import [^;]* from "(\.[^"]*)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def bundle(
    folder: str,
    build: Build,
    *,
    title: str,
    styles: Sequence[str],
    design: Mapping[str, object],
    fields: Mapping[str, object],
) -> str:
    """The page whose parts lie in ``folder``, such as ``handheld/page``.

    Its ``page.html`` is the body, with a ``$name`` for each of ``fields``. Its ``main.js`` starts
    the scripts, which are given ``design``. The page's policy allows no request, and no other
    script but a worker that they make.
    """
    script = _scripts(f"{folder}/main.js")
    digest = _base64(hashlib.sha256(script.encode()).digest())
    facts = {**design, "ports": build.ports, "wasm": _base64(build.wasm)}
    return Template(_read("web/frame.html")).substitute(
        policy="default-src 'none'; img-src data:; style-src 'unsafe-inline'; worker-src blob:; "
        f"script-src 'sha256-{digest}' 'wasm-unsafe-eval'",
        title=title,
        icon=_base64(_read("web/icon.svg").encode()),
        style="\n".join(map(_read, ["web/base.css", *(f"{folder}/{name}" for name in styles)])),
        body=Template(_read(f"{folder}/page.html")).substitute(fields),
        design=json.dumps(facts).replace("<", r"\u003c"),  # no text can end the element
        script=script,
    )


def described(edition: Edition) -> str:
    """The rules and the parts of a page's game, as HTML that can follow the word "with"."""
    rules, own = edition.rules, edition.own_parts
    words = f"the <b>{rules.base}</b> rules"
    if rules.changes:
        changes = (f"{name.replace('-', ' ')} {value}" for name, value in rules.changes.items())
        words += f" and the house's own: {', '.join(changes)}"
    if own:
        words += f". It has your own {' and '.join(own)}, and so keeps no game"
    return words


def _scripts(entry: str) -> str:
    """The modules as one, each after those that it imports. They share one scope."""
    imports: dict[str, list[str]] = {}
    wanted = [entry]
    while wanted:
        path = wanted.pop()
        imports[path] = [
            posixpath.normpath(f"{path}/../{other}") for other in _IMPORT.findall(_read(path))
        ]
        wanted += [other for other in imports[path] if other not in imports]
    return "".join(
        f"\n// {path}\n{_EXPORT.sub('', _IMPORT.sub('', _read(path)))}"
        for path in TopologicalSorter(imports).static_order()
    )


def _read(path: str) -> str:
    return files("yahtzee_sim").joinpath(path).read_text("utf-8")


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
