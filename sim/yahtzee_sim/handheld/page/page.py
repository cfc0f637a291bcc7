"""Putting the page together: the compiled handheld, the artwork, the styles and the scripts."""

from base64 import b64encode

from yahtzee_hdl import SEGMENTS, LfsrDice, Rules
from yahtzee_hdl.handheld import timebase
from yahtzee_hdl.handheld.control import STATES
from yahtzee_hdl.handheld.segments import DIGITS
from yahtzee_hdl.io.glass import COMMONS
from yahtzee_hdl.rules import FACE
from yahtzee_parts.edition import AnyEdition, Edition

from ...dice import lfsr_seed
from ...web import bundle, described
from ..artwork import render_svg
from ..artwork.lcd import PIP_PLACES
from ..device import LONG_PRESS_S, PRESS_S, Button
from ..engines.compiled import handheld_build
from ..guidance import GUIDANCE, times
from ..harness import CLOCK_HZ, FRAME_CYCLES, cycles_of
from ..lcd import THRESHOLD
from ..review.module import Naming, reviewer_netlist
from ..review.reviewer import COST, SOLVING
from ..saves import SCHEMA, VERSION
from ..view import CATEGORIES
from .guide import render_guide

__all__ = ["render_page"]


def render_page(edition: AnyEdition = Rules.HANDHELD, seed: int | None = None) -> str:
    """The HTML. Without a ``seed``, the page draws one whenever it opens, and at RESET. With
    parts of the user's own, it keeps no game."""
    edition = Edition.of(edition).with_coach()
    rules = edition.rules
    return bundle(
        "handheld/page",
        handheld_build(edition),
        title="Amaranth Yahtzee",
        styles=("page.css", "handheld.css", "inside.css", "review.css"),
        design=_design(edition, seed),
        fields={
            "lcd": render_svg(0, rolls=rules.rolls),
            "cost": COST,
            "guide": render_guide(rules),
            "rules": described(edition),
            "rolls": times(rules.rolls),
            "lfsr": "hidden" if edition.dice else "",
            "sleep": timebase.SLEEP_S,
        },
    )


def _design(edition: Edition, seed: int | None) -> dict[str, object]:
    """Everything that the scripts know about the hardware."""
    rules, own = edition.rules, edition.own_parts
    state = None if seed is None else lfsr_seed(seed)
    slot = f"yahtzee/handheld/{rules}" + ("" if seed is None else f"/seed-{state}")
    return {
        "save": {"version": VERSION, "rules": str(rules)},
        "seed": state,
        "slot": None if own else slot,
        "schema": SCHEMA,
        "clockHz": CLOCK_HZ,
        "frameCycles": FRAME_CYCLES,
        "startCycles": 4 * FRAME_CYCLES,  # from a reset until the LCD has a picture
        "pressCycles": cycles_of(PRESS_S),
        "holdCycles": cycles_of(timebase.NEW_GAME_S),  # a hold this long may start a new game
        "longPressCycles": cycles_of(LONG_PRESS_S),  # and one this long always does
        "commons": COMMONS,
        "threshold": THRESHOLD,
        "buttons": dict(Button.__members__),
        "segments": dict(SEGMENTS),
        "digits": DIGITS,
        "pips": {group: len(places) for group, places in PIP_PLACES.items()},
        "guidance": [(when, line.format(new_game="Hold ON / NEW GAME")) for when, line in GUIDANCE],
        "categories": CATEGORIES,
        "review": {
            "wasm": b64encode(reviewer_netlist(rules, edition.scorer).build().wasm).decode(),
            "naming": Naming.GLASS,
            "solving": SOLVING,
        },
        "states": () if edition.control else STATES,
        "lfsr": {"width": LfsrDice.WIDTH, "taps": LfsrDice.TAPS, "faceBits": FACE},
    }
