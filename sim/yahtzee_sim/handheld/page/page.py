"""Putting the page together: the compiled handheld, the artwork, the styles and the scripts."""

import hashlib

from yahtzee_hdl import SEGMENTS, LfsrDice, Rules
from yahtzee_hdl.handheld.control import State
from yahtzee_hdl.handheld.segments import DIGITS
from yahtzee_hdl.io.glass import COMMONS
from yahtzee_hdl.rules import FACE

from ...dice import lfsr_seed
from ...web import bundle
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


def render_page(rules: Rules | str = Rules.HANDHELD, seed: int | None = None) -> str:
    """The HTML. Without a ``seed``, the page draws one at each power-up and RESET."""
    rules = Rules(rules)
    return bundle(
        "handheld/page",
        handheld_build(rules),
        title="Amaranth Yahtzee",
        styles=_STYLES,
        design=_design(rules, seed),
        fields={"lcd": render_svg(0), "rules": rules},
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
        "buttons": dict(Button.__members__),
        "segments": dict(SEGMENTS),
        "digits": DIGITS,
        "pips": {group: len(places) for group, places in PIP_PLACES.items()},
        "categories": CATEGORIES,
        "states": {name: member.value for name, member in State.__members__.items()},
        "lfsr": {"width": LfsrDice.WIDTH, "taps": LfsrDice.TAPS, "faceBits": FACE},
    }
