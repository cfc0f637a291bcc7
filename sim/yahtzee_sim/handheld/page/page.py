"""Putting the page together: the compiled handheld, the artwork, the styles and the scripts."""

import hashlib
import json
import re
from base64 import b64encode
from graphlib import TopologicalSorter
from importlib.resources import files
from string import Template

from yahtzee_hdl import SEGMENTS, LfsrDice, Rules
from yahtzee_hdl.handheld.control import State
from yahtzee_hdl.handheld.segments import DIGITS
from yahtzee_hdl.io.glass import COMMONS
from yahtzee_hdl.rules import FACE

from ...dice import lfsr_seed
from ..artwork import render_svg
from ..artwork.lcd import PIP_PLACES
from ..device import NEW_GAME_S, PRESS_S, Button
from ..engines.base import FRAME_CYCLES, cycles_of
from ..engines.compiled import handheld_build
from ..harness import CLOCK_HZ
from ..lcd import THRESHOLD
from ..view import CATEGORIES

__all__ = ["render_page"]

_STYLES = ("page.css", "handheld.css", "inside.css")
_IMPORT = re.compile(r'^import .* from "\./(.*)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def render_page(rules: Rules | str = Rules.HANDHELD, seed: int | None = None) -> str:
    """The HTML. Without a ``seed``, the page draws one at each power-up and RESET."""
    rules = Rules(rules)
    script = _bundle("main.js")
    digest = _base64(hashlib.sha256(script.encode()).digest())
    return Template(_read("page.html")).substitute(
        policy="default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
        f"script-src 'sha256-{digest}' 'wasm-unsafe-eval'",
        icon=_base64(_read("icon.svg").encode()),
        style="\n".join(map(_read, _STYLES)),
        lcd=render_svg(0),
        rules=rules,
        design=json.dumps(_design(rules, seed)),
        script=script,
    )


def _design(rules: Rules, seed: int | None) -> dict[str, object]:
    """All that the scripts know about the hardware."""
    state = None if seed is None else lfsr_seed(seed)
    build = handheld_build(rules)
    return {
        "slot": f"yahtzee/{hashlib.sha256(build.wasm).hexdigest()[:32]}/{state}",
        "seed": state,
        "clockHz": CLOCK_HZ,
        "pressCycles": cycles_of(PRESS_S),
        "longPressMs": 1000 * NEW_GAME_S,
        "frameCycles": FRAME_CYCLES,
        "commons": COMMONS,
        "threshold": THRESHOLD,
        "ports": build.ports,
        "buttons": dict(Button.__members__),
        "segments": dict(SEGMENTS),
        "digits": DIGITS,
        "pips": {group: len(places) for group, places in PIP_PLACES.items()},
        "categories": CATEGORIES,
        "states": {name: member.value for name, member in State.__members__.items()},
        "lfsr": {"width": LfsrDice.WIDTH, "taps": LfsrDice.TAPS, "faceBits": FACE},
        "wasm": _base64(build.wasm),
    }


def _bundle(entry: str) -> str:
    """The modules as one, each after those that it imports. They share one scope."""
    imports: dict[str, list[str]] = {}
    wanted = [entry]
    while wanted:
        name = wanted.pop()
        imports[name] = _IMPORT.findall(_read(name))
        wanted += [other for other in imports[name] if other not in imports]
    return "".join(
        f"\n// {name}\n{_EXPORT.sub('', _IMPORT.sub('', _read(name)))}"
        for name in TopologicalSorter(imports).static_order()
    )


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
