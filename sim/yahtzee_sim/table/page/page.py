"""Putting the page together: the compiled game, its looks, the styles and the scripts."""

from yahtzee_hdl import LfsrDice, Rules
from yahtzee_hdl.io.characters import CHARACTER, COLUMNS, ROWS
from yahtzee_hdl.table.controls import JOYSTICK_KEYS
from yahtzee_hdl.table.looks import ARROW_CODES, LOOKS, Style, die_picture
from yahtzee_hdl.table.ports import NAME_LENGTH
from yahtzee_hdl.table.top import DEBOUNCE_HZ
from yahtzee_parts.edition import AnyEdition, Edition

from ...dice import lfsr_seed
from ...web import bundle, described
from ..harness import CLOCK_HZ
from ..kept import save_of
from ..keys import ESCAPE_KEY, KEY_BYTES, KEY_CODES, to_ascii
from ..machine import AUDIO_HZ, LOG_BYTES, table_build

__all__ = ["render_page"]

#: A contact stays as it is for this many of the debouncer's samples.
PRESS_SAMPLES = 4

#: What a name may be typed in: Latin, Greek and Cyrillic letters, dashes and quotes.
LETTERS = [*range(0xA0, 0x530), *range(0x1E00, 0x1F00), *range(0x2010, 0x2020)]

KEPT = "This browser keeps the match, so you can close the page and go on later."
SEEDED = "This page has a seed, so it starts afresh each time and keeps no match."


def render_page(edition: AnyEdition = Rules.CLASSIC, seed: int | None = None) -> str:
    """The HTML. Without a ``seed``, the page draws one at each start, and keeps its match,
    unless it has parts of the user's own."""
    edition = Edition.of(edition, Rules.CLASSIC).with_coach()
    return bundle(
        "table/page",
        table_build(edition),
        title="Amaranth Yahtzee: the table game",
        styles=["table.css", "joystick.css"],
        design=_machine(edition, seed) | _controls() | _screen(),
        fields={
            "rules": described(edition),
            "keeping": "" if edition.own_parts else KEPT if seed is None else SEEDED,
            "border": _css(LOOKS.border.rgb),
        },
    )


def _machine(edition: Edition, seed: int | None) -> dict[str, object]:
    rules, own = edition.rules, edition.own_parts
    return {
        "seed": None if seed is None else lfsr_seed(seed),
        "lfsr": {"width": LfsrDice.WIDTH},
        "slot": f"yahtzee/table/{rules}" if seed is None and not own else None,
        "save": save_of(rules, ""),
        "logBytes": LOG_BYTES,
        "clockHz": CLOCK_HZ,
        "sampleHz": AUDIO_HZ,
    }


def _controls() -> dict[str, object]:
    names = {code: name for name, code in KEY_CODES.items()}
    return {
        "keyBytes": KEY_BYTES | {"escape": ESCAPE_KEY},
        "ascii": {letter: to_ascii(letter).decode() for letter in map(chr, LETTERS)},
        "nameLength": NAME_LENGTH,
        "buttons": {names[key.value]: 1 << bit for bit, key in enumerate(JOYSTICK_KEYS)},
        "pressCycles": PRESS_SAMPLES * CLOCK_HZ // DEBOUNCE_HZ,
    }


def _screen() -> dict[str, object]:
    space = LOOKS.glyphs[" "]
    return {
        "rows": ROWS,
        "columns": COLUMNS,
        "characterBits": CHARACTER,
        "dotsAcross": len(space[0]),
        "dotsDown": len(space),
        "glyphs": dict(LOOKS.glyphs),
        "palette": [[_css(colour.rgb) for colour in pair] for pair in LOOKS.palette],
        "cursorStyle": Style.CURSOR.value,
        "arrows": {character: chr(written) for written, character in ARROW_CODES.items()},
        "dice": {face: die_picture(face) for face in range(1, 7)},
    }


def _css(rgb: tuple[int, int, int]) -> str:
    """A colour of two bits a channel."""
    return "#" + "".join(f"{5 * level:x}" for level in rgb)
