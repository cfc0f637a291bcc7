"""The displays: one record each, which `boards`, `build` and `export` all read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from amaranth.lib import wiring

from yahtzee_hdl.handheld import wordings
from yahtzee_hdl.handheld.displays import AdjustableGlass, Digits, Glass, Oled, Serial, SideBySide
from yahtzee_hdl.handheld.television import Television
from yahtzee_hdl.handheld.text_encoder import TextEncoder
from yahtzee_hdl.handheld.top import WATCH_CRYSTAL_HZ
from yahtzee_hdl.io.tmds import DviOutput
from yahtzee_hdl.io.video import PIXEL_HZ, OutputStage, VgaOutput
from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import UsageError, unknown

from ..peripherals import CONTRAST, DIGIT_ENABLES, DIGITS, GLASS, HDMI, OLED, UART, VGA, VIM878
from ..wires import Peripheral
from .games import HANDHELD, TABLE, Game

__all__ = ["DISPLAYS", "DisplayKind", "Setting", "find_display"]


class Setting(NamedTuple):
    """What a design depends on, apart from its game and its display."""

    clock_hz: float
    edition: Edition
    on_board: bool  # it adds what only a board has: the self-test, and the glass's contrast button
    digits: int = min(wordings.DIGITS)  # how many seven-segment digits there are


@dataclass(frozen=True, kw_only=True, eq=False)
class DisplayKind:
    """One of the choices of ``--display``."""

    name: str
    #: A board must have pins for the first. If ``UART`` is one of them, the game needs no buttons.
    peripherals: Sequence[Peripheral]
    driver: Callable[[Setting], wiring.Component]  # makes the handheld's ``display``
    encoder: Callable[[Setting], wiring.Component] | None = None  # if not the LCD's own
    video: Callable[[], OutputStage] | None = None  # with this, the game runs on the pixel clock
    games: Sequence[Game] = (HANDHELD,)  # those that it can show
    export_hz: float = 12e6  # the default clock of an export
    large: bool = False  # it does not fit an FPGA of a thousand cells

    def parts(self, game: Game) -> tuple[str, ...]:
        """The parts that ``--use`` can replace, for ``game`` on this display."""
        return (*game.parts, "glass") if self.peripherals[0].field == "glass" else game.parts


def _serial(setting: Setting) -> Serial:
    return Serial(clock_hz=setting.clock_hz, hint=setting.edition.coach)


def _oled(controller: str, setting: Setting) -> Oled:
    return Oled(clock_hz=setting.clock_hz, controller=controller)


def _adjustable_glass(setting: Setting) -> AdjustableGlass:
    return AdjustableGlass(setting.edition.part("glass"), clock_hz=setting.clock_hz)


def _glass(setting: Setting) -> wiring.Component:
    return _adjustable_glass(setting) if setting.on_board else Glass(setting.edition.part("glass"))


def _digits_encoder(setting: Setting) -> TextEncoder:
    widest = max(count for count in wordings.DIGITS if count <= setting.digits)
    return TextEncoder(wordings.DIGITS[widest])


def _monitor(name: str, socket: Peripheral, video: Callable[[], OutputStage]) -> DisplayKind:
    """A monitor shows either game, and the serial link works beside it."""

    def driver(setting: Setting) -> SideBySide:
        return SideBySide(Television(clock_hz=setting.clock_hz, video=video()), _serial(setting))

    return DisplayKind(
        name=name,
        peripherals=[socket, UART],
        driver=driver,
        video=video,
        games=[HANDHELD, TABLE],
        export_hz=PIXEL_HZ,
        large=True,
    )


_ALL = (
    DisplayKind(name="serial", peripherals=[UART], driver=_serial, games=[HANDHELD, TABLE]),
    DisplayKind(name="ssd1306", peripherals=[OLED], driver=partial(_oled, "ssd1306")),
    DisplayKind(name="sh1106", peripherals=[OLED], driver=partial(_oled, "sh1106")),
    DisplayKind(
        name="glass", peripherals=[GLASS, CONTRAST], driver=_glass, export_hz=WATCH_CRYSTAL_HZ
    ),
    DisplayKind(
        name="vim-878",
        peripherals=[VIM878, CONTRAST],
        driver=_adjustable_glass,
        encoder=lambda _: TextEncoder(),
        export_hz=WATCH_CRYSTAL_HZ,
    ),
    DisplayKind(
        name="digits",
        peripherals=[DIGITS, DIGIT_ENABLES],
        driver=lambda setting: Digits(clock_hz=setting.clock_hz),
        encoder=_digits_encoder,
        large=True,
    ),
    _monitor("vga", VGA, VgaOutput),
    _monitor("hdmi", HDMI, DviOutput),
)
DISPLAYS = {display.name: display for display in _ALL}


def find_display(name: str, game: Game, flag: str = "--game") -> DisplayKind:
    """The display of that name, which must show ``game``. ``flag`` is how a user chooses a game."""
    if name not in DISPLAYS:
        raise UsageError(unknown("display", name, DISPLAYS))
    if game not in DISPLAYS[name].games:
        other = DISPLAYS[name].games[0].name
        raise UsageError(f"{name} shows only the {other} game: add {flag} {other}")
    return DISPLAYS[name]
