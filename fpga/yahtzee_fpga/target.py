"""A thing to build: a board, a game and a display, and the wires that those call for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from yahtzee_hdl import Rules
from yahtzee_hdl.io.glass import COMMONS
from yahtzee_hdl.rules import DICE

from .board import BUTTONS, JOYSTICK, VGA, Board, Pin
from .plumbing.errors import UsageError, unknown

__all__ = ["GAMES", "Role", "Target", "Wire", "choose", "displays", "targets"]

#: Each game's displays, and the groups of a board's pins that each cannot do without.
GAMES = {
    "handheld": {
        "serial": (),
        "ssd1306": ("buttons", "oled"),
        "sh1106": ("buttons", "oled"),
        "glass": ("buttons", "glass"),
    },
    "table": {"serial": ("joystick",), "vga": ("joystick", "vga")},
}


class Role(Enum):
    """What is at a wire's far end."""

    SWITCH = "a button to GND"
    OWN_SWITCH = "the board's own button"
    OWN_OUTPUT = "on the board"
    I2C = "the OLED module"
    COMMON = "the glass, and equal resistors to 3.3 V and GND"
    SEGMENT = "the glass"
    VIDEO = "the Tiny VGA Pmod"
    SOUND = "330 ohms, then a piezo to GND"


@dataclass(frozen=True)
class Wire:
    """``pin`` carries the signal ``name``, which is bit ``bit`` of the gateware's ``port``."""

    name: str
    pin: Pin
    role: Role
    port: str
    bit: int = 0


@dataclass(frozen=True)
class Target:
    """``rules`` of None are the game's own."""

    board: Board
    game: str = "handheld"
    display: str = "serial"
    rules: Rules | None = None

    @property
    def name(self) -> str:
        return f"{self.board.name}-{self.game}-{self.display}"

    @property
    def rule_set(self) -> Rules:
        return self.rules or (Rules.CLASSIC if self.game == "table" else Rules.HANDHELD)

    @property
    def wires(self) -> list[Wire]:
        """The one table behind the build, the printed wiring and its picture.

        The clock and the USB serial port are not in it: the board's platform has those.
        """
        return list(self._table() if self.game == "table" else self._handheld())

    def _handheld(self) -> Iterator[Wire]:
        board = self.board
        yield from _switches("buttons", BUTTONS, board.buttons, board.own_buttons)
        for die, pin in enumerate(board.leds[:DICE]):
            yield Wire(f"HELD {die + 1}", pin, Role.OWN_OUTPUT, "leds", die)
        if self.display == "glass":
            for bit, pin in enumerate(board.glass[:COMMONS]):
                yield Wire(f"COM{bit}", pin, Role.COMMON, "com", bit)
            for bit, pin in enumerate(board.glass[COMMONS:]):
                yield Wire(f"SEG{bit}", pin, Role.SEGMENT, "seg", bit)
        elif self.display != "serial":
            # Modules bring their own pull-ups. These keep the bus idle when there is no module.
            for name, pin in zip(("SCL", "SDA"), board.oled, strict=True):
                yield Wire(name, replace(pin, pull="up"), Role.I2C, name.lower())

    def _table(self) -> Iterator[Wire]:
        board = self.board
        yield from _switches("joystick", JOYSTICK, board.joystick, board.own_joystick)
        yield from _switches("mute", ["MUTE"], filter(None, [board.mute]), board.own_joystick)
        if board.sound:
            yield Wire("SOUND", board.sound, Role.SOUND, "sound")
        for pin in board.own_sound:
            yield Wire("SOUND", pin, Role.OWN_OUTPUT, "sound")
        if self.display == "vga":
            ports = {"R": "red", "G": "green", "B": "blue", "V": "vsync", "H": "hsync"}
            for name, pin in zip(VGA, board.vga, strict=True):
                yield Wire(name, pin, Role.VIDEO, ports[name[0]], int(name[1] == "1"))


def _switches(
    port: str, names: Sequence[str], pins: Iterable[Pin], own: Mapping[str, Pin]
) -> Iterator[Wire]:
    for bit, pin in enumerate(pins):
        yield Wire(names[bit], replace(pin, active_low=True, pull="up"), Role.SWITCH, port, bit)
    for bit, name in enumerate(names):
        if name in own:
            yield Wire(name, own[name], Role.OWN_SWITCH, port, bit)


def displays(board: Board, game: str) -> list[str]:
    """The displays of ``game`` that ``board`` has the pins for."""
    needs = GAMES[game]
    return [name for name in needs if all(getattr(board, group) for group in needs[name])]


def targets(board: Board) -> list[Target]:
    """All that ``board`` offers."""
    return [Target(board, game, display) for game in GAMES for display in displays(board, game)]


def choose(board: Board, game: str, display: str = "serial", rules: str | None = None) -> Target:
    """A target from a user's words, or an error that says what there is."""
    if not any(display in names for names in GAMES.values()):
        raise UsageError(unknown("display", display, GAMES["handheld"] | GAMES["table"]))
    if display not in GAMES[game]:
        other = next(name for name in GAMES if display in GAMES[name])
        raise UsageError(f"{display} shows only the {other} game: add --game {other}")
    if not (offered := displays(board, game)):
        raise UsageError(f"the {board.title} does not offer the {game} game")
    if display not in offered:
        raise UsageError(f"the {board.title} has no {display}; choose from {', '.join(offered)}")
    target = Target(board, game, display, Rules(rules) if rules else None)
    taken: dict[str, Wire] = {}
    for wire in target.wires:
        if (first := taken.setdefault(wire.pin.site, wire)) is not wire:
            raise UsageError(f"{wire.pin.label} is given to both {first.name} and {wire.name}")
    return target
