"""A target's wiring, as a picture."""

from html import escape
from itertools import groupby

from ..design.target import Target
from ..wires import Peripheral, Symbol, Wire

__all__ = ["PICTURE", "draw_wiring"]

PICTURE = "wiring.svg"
ROW_HEIGHT, TOP, WIDTH = 28, 56, 640
BOARD_EDGE, PART_EDGE, PART_WIDTH = 180, 410, 210


def draw_wiring(target: Target) -> str:
    """An SVG of all that the owner has to wire: the board on the left, the parts on the right."""

    def drawn_as(*symbols: Symbol) -> list[Wire]:
        return [wire for wire in target.wires if wire.peripheral.symbol in symbols]

    shapes, y = [], TOP
    if grounded := drawn_as(Symbol.SWITCH, Symbol.PIEZO):
        for wire in grounded:
            shapes += [_pin(wire.pin.label, y), *_to_ground(wire, y)]
            y += ROW_HEIGHT
        shapes += [_pin("GND", y), _path(f"M{BOARD_EDGE} {y}H{PART_EDGE + PART_WIDTH}V{TOP}")]
        y += 2 * ROW_HEIGHT

    for module, group in groupby(drawn_as(Symbol.MODULE), key=lambda wire: wire.peripheral):
        wires = list(group)
        shapes += _module(module, wires, y)
        y += (len(wires) + len(module.power) + 1) * ROW_HEIGHT

    if y == TOP:
        shapes.append(_text("Nothing needs wiring.", BOARD_EDGE + 30, y))
        y += 2 * ROW_HEIGHT

    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y - ROW_HEIGHT}" '
            f'viewBox="0 0 {WIDTH} {y - ROW_HEIGHT}" font-family="sans-serif" font-size="13">',
            f"<title>Wiring of {escape(target.name)}</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            _box(
                20,
                TOP - 3 * ROW_HEIGHT // 2,
                BOARD_EDGE - 20,
                (y - TOP) // ROW_HEIGHT - 1,
                "#e2f1e4",
                ROW_HEIGHT,
            ),
            _text(target.board.title, 30, TOP - ROW_HEIGHT + 2, bold=True),
            *shapes,
            "</svg>\n",
        ]
    )


def _module(module: Peripheral, wires: list[Wire], top: int) -> list[str]:
    rows = [(wire.pin.label, wire.net.terminal or wire.net.name) for wire in wires]
    rows += module.power
    shapes = [
        _box(PART_EDGE, top - ROW_HEIGHT * 3 // 4, PART_WIDTH, len(rows), "#e3ecf7"),
        _text(module.title, PART_EDGE + PART_WIDTH - 10, top, "end", bold=True),
    ]
    for row, (label, terminal) in enumerate(rows):
        y = top + row * ROW_HEIGHT
        shapes += [_pin(label, y), _path(f"M{BOARD_EDGE} {y}H{PART_EDGE}")]
        shapes.append(_text(terminal, PART_EDGE + 8, y))
        if row < len(wires) and wires[row].net.also_to:
            shapes.append(_text(wires[row].net.also_to, BOARD_EDGE + 4, y - 10))
    return shapes


def _to_ground(wire: Wire, y: int) -> list[str]:
    left, right, rail = PART_EDGE, PART_EDGE + 36, PART_EDGE + PART_WIDTH
    leads = _path(f"M{BOARD_EDGE} {y}H{left}M{right} {y}H{rail}")
    if wire.peripheral.symbol is Symbol.PIEZO:
        part, name = _path(f"M{left} {y - 6}H{right}v12H{left}z"), "330 ohms, then a piezo"
    else:
        part, name = _path(f"M{left} {y}l34 -12"), wire.net.name
    return [
        leads,
        part,
        _dot(left, y),
        _dot(right, y),
        _dot(rail, y),
        _text(name, right + 14, y - 10),
    ]


def _pin(label: str, y: int) -> str:
    return _text(label, BOARD_EDGE - 10, y, "end") + _dot(BOARD_EDGE, y)


def _box(x: int, y: int, width: int, rows: int, fill: str, extra: int = ROW_HEIGHT // 2) -> str:
    size = f'width="{width}" height="{rows * ROW_HEIGHT + extra}"'
    return f'<rect x="{x}" y="{y}" {size} rx="6" fill="{fill}" stroke="#222"/>'


def _path(data: str) -> str:
    return f'<path d="{data}" fill="none" stroke="#222" stroke-width="1.5"/>'


def _dot(x: int, y: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="3"/>'


def _text(words: str, x: int, y: int, anchor: str = "start", *, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}"{weight}>{escape(words)}</text>'
