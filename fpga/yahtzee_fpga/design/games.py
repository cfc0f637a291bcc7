"""The two games, as a build or an export sees them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from amaranth.lib import wiring

from yahtzee_hdl import Handheld, Rules
from yahtzee_hdl.rules import DICE
from yahtzee_hdl.table.top import Table

from ..board import BUTTON_PORTS, BUTTONS, JOYSTICK, Board
from .peripherals import Role, Wire, switches

__all__ = ["GAMES", "HANDHELD", "TABLE", "Game"]


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """
    Parameters
    ----------
    top : class
    rules : Rules
        Its default.
    exported_with : str
        The display of an export that names none.
    controls : str
        The field of a :class:`Board` that it can be played from without a serial port.
    wires : function of a board, and whether there is a coach
        All but the display's.
    on_board : dict
        More arguments for ``top``, which an export leaves out.
    large : bool
        It does not fit an FPGA of a thousand cells.
    """

    name: str
    top: Callable[..., wiring.Component]
    rules: Rules
    exported_with: str
    controls: str
    wires: Callable[[Board, bool], Iterator[Wire]]
    on_board: Mapping[str, object] = field(default_factory=dict)
    large: bool = False


def _handheld_wires(board: Board, coach: bool) -> Iterator[Wire]:
    ports = {name: port for name, port in BUTTON_PORTS.items() if coach or name in BUTTONS}
    wired = [*zip(BUTTONS, board.buttons, strict=False), ("HINT", board.hint)]
    yield from switches(ports, wired, board.own_buttons)
    for die, pin in enumerate(board.leds[:DICE]):
        yield Wire(f"HELD {die + 1}", pin, Role.ON_BOARD, "leds", die)


def _table_wires(board: Board, coach: bool) -> Iterator[Wire]:
    ports = {name: ("joystick", bit) for bit, name in enumerate(JOYSTICK)} | {"MUTE": ("mute", 0)}
    wired = [*zip(JOYSTICK, board.joystick, strict=False), ("MUTE", board.mute)]
    yield from switches(ports, wired, board.own_joystick)
    if board.sound:
        yield Wire("SOUND", board.sound, Role.SOUND, "sound")
    for pin in board.own_sound:
        yield Wire("SOUND", pin, Role.ON_BOARD, "sound")


HANDHELD = Game(
    name="handheld",
    top=Handheld,
    rules=Rules.HANDHELD,
    exported_with="glass",
    controls="buttons",
    wires=_handheld_wires,
    on_board={"self_test": True},
)
TABLE = Game(
    name="table",
    top=Table,
    rules=Rules.CLASSIC,
    exported_with="serial",
    controls="joystick",
    wires=_table_wires,
    large=True,
)
GAMES = {game.name: game for game in (HANDHELD, TABLE)}
