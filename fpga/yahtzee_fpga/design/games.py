"""The two games, as a build or an export sees them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from amaranth.lib import wiring

from yahtzee_hdl import Handheld, Rules, Table
from yahtzee_hdl.handheld.ports import BUTTON_PINS
from yahtzee_hdl.handheld.timebase import NEW_GAME_S
from yahtzee_hdl.rules import DICE

from .peripherals import Form, Net, Peripheral, Symbol, switches

__all__ = ["GAMES", "HANDHELD", "HINT", "TABLE", "Game"]


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """
    Parameters
    ----------
    top : class
    rules : Rules
        Its default.
    parts : list of str
        The arguments of ``top`` that take a part. A glass driver goes into the display.
    exported_with : str
        The display of an export that names none.
    peripherals : list of Peripheral
        All but the display's.
    needs : list of str
        The nets that it cannot be played without, where there is no serial link.
    on_board : dict
        More arguments for ``top``, which an export leaves out.
    large : bool
        It does not fit an FPGA of a thousand cells.
    """

    name: str
    top: Callable[..., wiring.Component]
    rules: Rules
    parts: tuple[str, ...]
    exported_with: str
    peripherals: Sequence[Peripheral]
    needs: Sequence[str]
    on_board: Mapping[str, object] = field(default_factory=dict)
    large: bool = False


def _own_buttons(field: str, nets: Sequence[Net]) -> Peripheral:
    """They work beside those that the owner wires."""
    return Peripheral(field=field, form=Form.BY_NAME, nets=nets, far_end="the board's own button")


def _button(name: str, port: str, bit: int) -> Net:
    net = Net(name.upper().replace("_", " "), port, bit)
    return replace(net, press_s=NEW_GAME_S + 0.5) if name == "new_game" else net


#: HINT comes only with the coach.
*_BUTTONS, HINT = (_button(name, *at) for name, at in BUTTON_PINS.items())
_LEDS = [Net(f"HELD {die + 1}", "leds", die) for die in range(DICE)]
_DIRECTIONS = ("UP", "DOWN", "LEFT", "RIGHT", "FIRE")
_JOYSTICK = [Net(name, "joystick", bit) for bit, name in enumerate(_DIRECTIONS)]
_MUTE, _SOUND = Net("MUTE", "mute"), Net("SOUND", "sound")

HANDHELD = Game(
    name="handheld",
    top=Handheld,
    rules=Rules.HANDHELD,
    parts=("scorer", "dice", "control"),
    exported_with="glass",
    peripherals=[
        switches(
            "buttons",
            _BUTTONS,
            btn_roll="each button is high while pressed; it may be asynchronous and bounce",
            btn_hold="bit 0 is the left die",
        ),
        switches("hint", [HINT]),
        _own_buttons("own_buttons", [*_BUTTONS, HINT]),
        Peripheral(field="leds", form=Form.ANY_NUMBER, nets=_LEDS),
    ],
    needs=[net.name for net in _BUTTONS if net.name not in ("LEFT", "HIGH SCORE")],
    on_board={"self_test": True},
)
TABLE = Game(
    name="table",
    top=Table,
    rules=Rules.CLASSIC,
    parts=("scorer", "dice"),
    exported_with="serial",
    peripherals=[
        switches(
            "joystick",
            _JOYSTICK,
            joystick="up, down, left, right and fire, from bit 0; high while pressed",
        ),
        switches("mute", [_MUTE], mute="each press turns the sound off or on"),
        _own_buttons("own_joystick", [*_JOYSTICK, _MUTE]),
        Peripheral(
            field="sound",
            form=Form.PIN,
            nets=[_SOUND],
            far_end="330 ohms, then a piezo to GND",
            symbol=Symbol.PIEZO,
            comments={"sound": "a square wave"},
        ),
        Peripheral(field="own_sound", form=Form.ANY_NUMBER, nets=[_SOUND]),
    ],
    needs=_DIRECTIONS,
    large=True,
)
GAMES = {game.name: game for game in (HANDHELD, TABLE)}
