"""A target's wiring, as a picture."""

from html import escape

from ..design.peripherals import Role, Wire
from ..design.target import Target

__all__ = ["draw"]

ROW, TOP, WIDTH = 28, 56, 640
BOARD_EDGE, PART_EDGE, PART_WIDTH = 190, 400, 220

GROUND, SUPPLY = ("GND", "GND"), ("3.3 V", "VCC")


def draw(target: Target) -> str:
    """An SVG of all that the owner has to wire: the board on the left, the parts on the right."""

    def having(*roles: Role) -> list[Wire]:
        return [wire for wire in target.wires if wire.role in roles]

    shapes, y = [], TOP
    if grounded := having(Role.SWITCH, Role.SOUND):
        for wire in grounded:
            shapes += [_pin(wire.pin.label, y), *_to_ground(wire, y)]
            y += ROW
        shapes += [_pin("GND", y), _path(f"M{BOARD_EDGE} {y}H{PART_EDGE + PART_WIDTH}V{TOP}")]
        y += 2 * ROW

    # A part's name, its wires, and what else it needs of the board.
    parts = [
        (target.display.part, having(Role.I2C, Role.VGA), [SUPPLY, GROUND]),
        (target.display.part, having(Role.COMMON, Role.SEGMENT), []),
        ("USB serial, 3.3 V", having(Role.ADAPTER), [GROUND]),
    ]
    for part, wires, power in parts:
        if wires:
            shapes += _part(part, wires, power, y)
            y += (len(wires) + len(power) + 1) * ROW

    if y == TOP:
        shapes.append(_text("Nothing needs wiring.", BOARD_EDGE + 30, y))
        y += 2 * ROW

    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y - ROW}" '
            f'viewBox="0 0 {WIDTH} {y - ROW}" font-family="sans-serif" font-size="13">',
            f"<title>Wiring of {escape(target.name)}</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            _box(20, TOP - 3 * ROW // 2, BOARD_EDGE - 20, (y - TOP) // ROW - 1, "#e2f1e4", ROW),
            _text(target.board.title, 30, TOP - ROW + 2, bold=True),
            *shapes,
            "</svg>\n",
        ]
    )


def _part(name: str, wires: list[Wire], power: list[tuple[str, str]], top: int) -> list[str]:
    rows = [(wire.pin.label, wire.terminal or wire.name) for wire in wires] + power
    shapes = [
        _box(PART_EDGE, top - ROW * 3 // 4, PART_WIDTH, len(rows), "#e3ecf7"),
        _text(name, PART_EDGE + PART_WIDTH - 10, top, "end", bold=True),
    ]
    for row, (label, terminal) in enumerate(rows):
        y = top + row * ROW
        shapes += [_pin(label, y), _path(f"M{BOARD_EDGE} {y}H{PART_EDGE}")]
        shapes.append(_text(terminal, PART_EDGE + 8, y))
        if row < len(wires) and wires[row].role is Role.COMMON:
            shapes.append(_text("equal R to 3.3 V and GND", BOARD_EDGE + 16, y - 10))
    return shapes


def _to_ground(wire: Wire, y: int) -> list[str]:
    left, right, rail = PART_EDGE, PART_EDGE + 36, PART_EDGE + PART_WIDTH
    leads = _path(f"M{BOARD_EDGE} {y}H{left}M{right} {y}H{rail}")
    if wire.role is Role.SOUND:
        part, name = _path(f"M{left} {y - 6}H{right}v12H{left}z"), "330 ohms, then a piezo"
    else:
        part, name = _path(f"M{left} {y}l34 -12"), wire.name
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


def _box(x: int, y: int, width: int, rows: int, fill: str, extra: int = ROW // 2) -> str:
    size = f'width="{width}" height="{rows * ROW + extra}"'
    return f'<rect x="{x}" y="{y}" {size} rx="6" fill="{fill}" stroke="#222"/>'


def _path(data: str) -> str:
    return f'<path d="{data}" fill="none" stroke="#222" stroke-width="1.5"/>'


def _dot(x: int, y: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="3"/>'


def _text(words: str, x: int, y: int, anchor: str = "start", *, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}"{weight}>{escape(words)}</text>'
