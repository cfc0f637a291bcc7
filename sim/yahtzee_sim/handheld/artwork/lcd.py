"""The glass: a shape for every name in the segment table, and what is printed around them."""

from collections.abc import Iterator
from functools import cache

from yahtzee_hdl import SEGMENTS
from yahtzee_hdl.handheld.segments import STROKES
from yahtzee_hdl.rules import DICE, MOST_ROLLS, UPPER

from ..device import BITS, Picture
from ..view import CATEGORIES
from .lettering import lettering

__all__ = ["PIP_PLACES", "render_svg"]

WIDTH, HEIGHT = 480, 340
INK = "#18211c"
UNLIT = 0.07

_Shapes = Iterator[tuple[str, str]]

_DIE_PITCH, _DIE_SIZE, _DIE_Y = 92, 72, 268
_DIE_XS = [WIDTH // 2 + _DIE_PITCH * (index - DICE // 2) for index in range(DICE)]
PIP_PLACES = {
    "centre": [(0, 0)],
    "rising": [(-1, 1), (1, -1)],
    "falling": [(-1, -1), (1, 1)],
    "sides": [(-1, 0), (1, 0)],
}
_COLUMNS = [42, 104, 168, 226, 278, 346, 428]
_LOWER_NAMES = ["3/SAME", "4/SAME", "FULL/HOUSE", "SM", "LG", "CHANCE", "YAHTZEE"]


def _polygon(*points: tuple[float, float]) -> str:
    return '<polygon points="{}"/>'.format(" ".join(f"{x:.1f},{y:.1f}" for x, y in points))


def _stroke(stroke: str, right: float, top: float, height: float) -> str:
    """One of a slanted digit's seven strokes: a bar with pointed ends."""
    width, half, gap, slant = height * 0.5, height * 0.075, height * 0.035, 0.09
    corners = [(x, y) for y in (0, height / 2, height) for x in (-width, 0)]
    first, second = {
        "a": (0, 1), "b": (1, 3), "c": (3, 5), "d": (4, 5), "e": (2, 4), "f": (0, 2), "g": (2, 3)
    }[stroke]  # fmt: skip
    (x0, y0), (x1, y1) = corners[first], corners[second]
    start, end = gap, (x1 - x0) + (y1 - y0) - gap
    bar = [(start, 0), (start + half, -half), (end - half, -half)]
    bar += [(end, 0), (end - half, half), (start + half, half)]
    points = [(x0 + u, y0 + v) if y0 == y1 else (x0 + v, y0 + u) for u, v in bar]
    return _polygon(*((right + x - slant * y, top + y) for x, y in points))


def _number(name: str, right: float, top: float, height: float) -> _Shapes:
    for place in range(4):
        x = right - place * height * 0.8
        for strokes in (*STROKES, "bc"):
            if (segment := f"{name}.{place}.{strokes}") in SEGMENTS:
                yield segment, "".join(_stroke(stroke, x, top, height) for stroke in strokes)


def _numbers() -> _Shapes:
    yield "label.roll-value", lettering("ROLL VALUE", 66, 20, 10)
    yield from _number("roll-value", 90, 40, 34)
    yield "label.sub-total", lettering("SUB-TOTAL", 196, 20, 10)
    yield from _number("sub-total", 226, 40, 34)
    yield "label.high-score", lettering("HIGH SCORE", 332, 20, 10)
    yield "label.score", lettering("SCORE", 436, 20, 10)
    yield from _number("score", 456, 36, 42)


def _card() -> _Shapes:
    for index, category in enumerate(CATEGORIES):
        if index < len(UPPER):
            x, arrow_y = 42 + 62 * index, 123
            name = lettering(str(index + 1), x, 108, 16)
        else:
            column = index - len(UPPER)
            x, arrow_y = _COLUMNS[column], 177
            lines = _LOWER_NAMES[column].split("/")
            name = "".join(
                lettering(line, x, 157 + 16 * row - 8 * (len(lines) - 1), 11)
                for row, line in enumerate(lines)
            )
        yield f"name.{category}", name
        yield (
            f"arrow.{category}",
            _polygon((x, arrow_y - 1), (x + 10, arrow_y + 9), (x - 10, arrow_y + 9)),
        )


def _prompts() -> _Shapes:
    yield "prompt.joker", lettering("JOKER", 428, 105, 11)
    yield "prompt.bonus", lettering("BONUS", 428, 124, 11)
    for roll in range(1, MOST_ROLLS + 1):
        x, y = 10 + 17 * roll, 211
        yield f"rolls.{roll}", _polygon((x, y - 8), (x + 7, y), (x, y + 8), (x - 7, y))
    words = {"roll": 99, "hold": 151, "select": 212, "enter-score": 307, "game-over": 420}
    for name, x in words.items():
        yield f"prompt.{name}", lettering(name.upper().replace("-", " "), x, 211, 10.5)


def _dice() -> _Shapes:
    for die, x in enumerate(_DIE_XS, start=1):
        for group, places in PIP_PLACES.items():
            pips = (f'<circle cx="{x + 19 * u}" cy="{_DIE_Y + 19 * v}" r="7"/>' for u, v in places)
            yield f"die.{die}.{group}", "".join(pips)
        yield f"held.{die}", lettering("HOLD", x, 321, 12, weight=0.2)


def _printed() -> str:
    half = _DIE_SIZE // 2
    outlines = "".join(
        f'<rect x="{x - half}" y="{_DIE_Y - half}" width="{_DIE_SIZE}" height="{_DIE_SIZE}"'
        ' rx="13"/>'
        for x in _DIE_XS
    )
    return (
        f'<g fill="none" stroke="#35584f"><g stroke-width="2.5">{outlines}</g>'
        '<path d="M14,91H466M14,194H466M131,14V81M266,14V81M386,99V131" opacity=".55"/></g>'
    )


@cache
def _shapes() -> dict[str, str]:
    return dict([*_numbers(), *_card(), *_prompts(), *_dice()])


def render_svg(picture: Picture, *, rolls: int = MOST_ROLLS) -> str:
    """A standalone SVG of the LCD. Each segment is one element, named by its ``data-segment``.

    A lit segment has the class ``lit``; the others are faint. There is a roll mark for each of the
    ``rolls`` in a turn.
    """
    unused = {f"rolls.{roll + 1}" for roll in range(rolls, MOST_ROLLS)}
    segments = "\n".join(
        '<g data-segment="{}" {}>{}</g>'.format(
            name,
            'class="lit"' if picture & bit else f'opacity="{UNLIT}"',
            "" if name in unused else _shapes()[name],
        )
        for name, bit in BITS.items()
    )
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" \
width="{WIDTH}" height="{HEIGHT}" role="img" aria-label="The handheld's LCD">
<linearGradient id="glass" x2=".3" y2="1">\
<stop stop-color="#c5d0b6"/><stop offset="1" stop-color="#aebd9f"/></linearGradient>
<rect width="{WIDTH}" height="{HEIGHT}" rx="12" fill="url(#glass)"/>
{_printed()}
<g class="segments" fill="{INK}" stroke="{INK}" stroke-width="0" \
stroke-linecap="round" stroke-linejoin="round">
{segments}
</g>
</svg>
"""
