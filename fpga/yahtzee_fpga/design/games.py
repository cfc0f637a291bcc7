"""The two games, as a build or an export sees them."""

from collections.abc import Sequence
from dataclasses import dataclass

from yahtzee_hdl import Rules

from .. import peripherals as p
from ..wires import Peripheral

__all__ = ["GAMES", "HANDHELD", "TABLE", "Game"]


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    name: str
    rules: Rules  # its default rule set
    parts: tuple[str, ...]  # those that --use can replace; a glass driver belongs to the display
    exported_with: str  # the default display of an export
    peripherals: Sequence[Peripheral]  # its controls and outputs, apart from the display
    needs: Sequence[str]  # the buttons that it must have if there is no serial link
    large: bool = False  # it does not fit an FPGA of a thousand cells


HANDHELD = Game(
    name="handheld",
    rules=Rules.HANDHELD,
    parts=("scorer", "dice", "control"),
    exported_with="glass",
    peripherals=[p.BUTTONS, p.HINT, p.OWN_BUTTONS, p.LEDS],
    needs=[net.name for net in p.BUTTONS.nets if net.name not in ("LEFT", "HIGH SCORE")],
)
TABLE = Game(
    name="table",
    rules=Rules.CLASSIC,
    parts=("scorer", "dice"),
    exported_with="serial",
    peripherals=[p.JOYSTICK, p.MUTE, p.OWN_JOYSTICK, p.SOUND, p.OWN_SOUND],
    needs=[net.name for net in p.JOYSTICK.nets],
    large=True,
)
GAMES = {game.name: game for game in (HANDHELD, TABLE)}
