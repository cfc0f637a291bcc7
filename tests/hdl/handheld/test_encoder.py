"""The encoder, read through its port and the table of segments."""

import pytest

from tests.hdl.simulation import decimal, simulate
from yahtzee_hdl import SEGMENTS
from yahtzee_hdl.handheld.encoder import SegmentEncoder
from yahtzee_parts.model.scoring import CATEGORIES

# Drawn out again, apart from the gateware's tables.
STROKES = ["abcdef", "bc", "abged", "abgcd", "fgbc", "afgcd", "afgedc", "abc", "abcdefg", "gfabcd"]
PIPS = [
    set(),
    {"centre"},
    {"rising"},
    {"rising", "centre"},
    {"rising", "falling"},
    {"rising", "falling", "centre"},
    {"rising", "falling", "sides"},
]
PROMPTS = ["roll", "hold", "select", "enter-score", "joker", "bonus", "game-over"]


def check(part, cases):
    """In each case of status and lit names, exactly those of the LCD's `part` are lit."""
    encoder = SegmentEncoder()
    places = {
        name.removeprefix(f"{part}."): at
        for name, at in SEGMENTS.items()
        if name.startswith(f"{part}.")
    }

    @simulate(encoder)
    async def _(ctx):
        for status, expected in cases:
            ctx.set(encoder.ticks.flash, status.pop("flash", 1))
            ctx.set(encoder.status, status)
            rows = []
            for common in range(4):
                ctx.set(encoder.port.common, common)
                rows.append(ctx.get(encoder.port.segments))
            assert {name for name, (c, s) in places.items() if rows[c] >> s & 1} == expected, status


def number(value, leading_one):
    return {
        f"{place}.{stroke}"
        for place, digit in enumerate(reversed(str(value)))
        for stroke in (["bc"] if place == leading_one else STROKES[int(digit)])
    }


@pytest.mark.slow
def test_every_score():
    check(
        "score", [({"score": decimal(n), "high_score": 0x888}, number(n, 3)) for n in range(1576)]
    )


def test_the_high_score_takes_the_scores_place():
    shown = {"score": 0x888, "show_high_score": 1}
    check("score", [(shown | {"high_score": decimal(n)}, number(n, 3)) for n in (0, 70, 305, 1006)])


def test_every_roll_value_shows_in_scoring_mode_only():
    check(
        "roll-value",
        [
            ({"roll_value": n, "scoring": on, "sub_total": 105}, number(n, None) if on else set())
            for n in range(51)
            for on in (0, 1)
        ],
    )


def test_every_sub_total():
    check("sub-total", [({"sub_total": n, "roll_value": 38}, number(n, 2)) for n in range(106)])


def test_labels():
    check(
        "label",
        [
            ({}, {"score", "sub-total"}),
            ({"scoring": 1}, {"score", "sub-total", "roll-value"}),
            ({"show_high_score": 1}, {"high-score", "sub-total"}),
        ],
    )


def test_dice_holds_and_roll_marks():
    check(
        "die",
        [
            ({"dice": [0] * die + [encoder]}, {f"{die + 1}.{pips}" for pips in PIPS[encoder]})
            for die in range(5)
            for encoder in range(7)
        ],
    )
    check("held", [({"held": 1 << die}, {f"{die + 1}"}) for die in range(5)])
    check("rolls", [({"rolls": n}, set("123"[:n])) for n in range(4)])


def test_names_and_arrows():
    check("name", [({"unfilled": 1 << n}, {name}) for n, name in enumerate(CATEGORIES)])
    check(
        "arrow",
        [
            (
                {"arrow": n, "unfilled": 1 << n, "prompts": {"arrow": flashing}, "flash": flash},
                {name} if flash or not flashing else set(),
            )
            for n, name in enumerate(CATEGORIES)
            for flashing in (0, 1)
            for flash in (0, 1)
        ],
    )
    check("arrow", [({"unfilled": 0, "prompts": {"game_over": 1}}, set())])


def test_prompts_flash_unless_the_game_is_busy():
    check(
        "prompt",
        [
            (
                {"prompts": {name.replace("-", "_"): 1}, "flash": flash, "busy": busy},
                {name} if flash and not busy else set(),
            )
            for name in PROMPTS
            for flash in (0, 1)
            for busy in (0, 1)
        ],
    )


def test_asleep_it_is_blank():
    encoder = SegmentEncoder()

    @simulate(encoder)
    async def _(ctx):
        for asleep in (0, 1):
            ctx.set(encoder.status.asleep, asleep)
            assert ctx.get(encoder.port.blank) == asleep
