"""The displays: one record each, which `boards`, `build` and `export` all read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from amaranth.lib import wiring

from yahtzee_hdl.handheld import wordings
from yahtzee_hdl.handheld.displays import AdjustableGlass, Digits, Glass, Oled, Serial, SideBySide
from yahtzee_hdl.handheld.television import Television
from yahtzee_hdl.handheld.text_encoder import TextEncoder
from yahtzee_hdl.handheld.top import WATCH_CRYSTAL_HZ
from yahtzee_hdl.io import vim878
from yahtzee_hdl.io.glass import COMMONS, LINES
from yahtzee_hdl.io.tmds import DviOutput
from yahtzee_hdl.io.video import PIXEL_HZ, OutputStage, VgaOutput
from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import UsageError, unknown

from .games import HANDHELD, TABLE, Game
from .on_board import DIGIT_ENABLES, DIGITS, vga_socket
from .peripherals import GROUND, SUPPLY, UART, Net, Peripheral, Symbol, switches

__all__ = ["DISPLAYS", "Clock", "Display", "Setting", "find_display"]


class Clock(Enum):
    """What a display asks of the game's clock."""

    ANY = auto()
    PIXEL = auto()
    PIXEL_AND_BIT = auto()  # with a second one, five times as fast, for the serialisers


class Setting(NamedTuple):
    """What a design is made for, besides its game and display."""

    clock_hz: float
    edition: Edition
    on_board: bool
    digits: int = min(wordings.DIGITS)  # seven-segment ones


#: Makes the arguments that put a display into a game's top.
TopArguments = Callable[[Setting], Mapping[str, object]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Display:
    """
    Parameters
    ----------
    games : dict
        Each game that it shows, and the gateware for that.
    peripherals : list of Peripheral
        A board must have pins for the first. With ``UART``, the game needs no button.
    clock : Clock
    export_hz : float
        The clock of an export that names none.
    large : bool
        It does not fit an FPGA of a thousand cells.
    """

    name: str
    games: Mapping[Game, TopArguments]
    peripherals: Sequence[Peripheral]
    clock: Clock = Clock.ANY
    export_hz: float = 12e6
    large: bool = False

    def parts(self, game: Game) -> tuple[str, ...]:
        """Those that ``game`` has on this display."""
        return (*game.parts, "glass") if self.peripherals[0].field == "glass" else game.parts

    def gateware(self, game: Game, setting: Setting) -> wiring.Component:
        """The design that plays ``game`` on this display. It knows no board."""
        edition = setting.edition
        return game.top(
            clock_hz=setting.clock_hz,
            rules=edition.rules,
            coach=edition.coach and edition.new_coach(),
            **{name: edition.part(name) for name in game.parts},
            **self.games[game](setting),
            **(game.on_board if setting.on_board else {}),
        )


def _serial(setting: Setting) -> Serial:
    return Serial(clock_hz=setting.clock_hz, hint=setting.edition.coach)


def _oled(controller: str) -> dict[Game, TopArguments]:
    def fit(setting: Setting) -> dict[str, object]:
        return {"display": Oled(clock_hz=setting.clock_hz, controller=controller)}

    return {HANDHELD: fit}


def _driver(setting: Setting) -> wiring.Component:
    return setting.edition.part("glass")


def _adjustable(setting: Setting) -> AdjustableGlass:
    return AdjustableGlass(_driver(setting), clock_hz=setting.clock_hz)


def _fit_glass(setting: Setting) -> dict[str, object]:
    return {"display": _adjustable(setting) if setting.on_board else Glass(_driver(setting))}


def _fit_vim878(setting: Setting) -> dict[str, object]:
    return {"encoder": TextEncoder(), "display": _adjustable(setting)}


def _fit_digits(setting: Setting) -> dict[str, object]:
    wording = wordings.DIGITS[max(count for count in wordings.DIGITS if count <= setting.digits)]
    return {"encoder": TextEncoder(wording), "display": Digits(clock_hz=setting.clock_hz)}


def _video(stage: Callable[[], OutputStage]) -> dict[Game, TopArguments]:
    def fit_handheld(setting: Setting) -> dict[str, object]:
        television = Television(clock_hz=setting.clock_hz, video=stage())
        # Without the pipeline, a slow iCE40 would miss the pixel clock.
        return {"display": SideBySide(television, _serial(setting)), "pipelined": True}

    return {HANDHELD: fit_handheld, TABLE: lambda _: {"video": stage()}}


def _glass(title: str, terminals: Sequence[str]) -> Peripheral:
    """``terminals`` are what the glass calls its commons, and then its segment lines."""
    bias = "equal resistors to 3.3 V and GND"
    commons = [
        Net(f"COM{n}", "com", n, terminal=terminals[n], also_to=bias) for n in range(COMMONS)
    ]
    segments = [Net(f"SEG{n}", "seg", n, terminal=terminals[COMMONS + n]) for n in range(LINES)]
    return Peripheral(
        field="glass",
        nets=commons + segments,
        far_end="the glass",
        symbol=Symbol.MODULE,
        title=title,
        comments={"com_oe": "0 releases that common, to the half supply of its two resistors"},
    )


_CONTRAST = switches(
    "contrast",
    [Net("CONTRAST", "btn_contrast")],
    btn_contrast="each press lightens the glass a step, and the eighth starts again",
)
_OLED = Peripheral(
    field="oled",
    # Modules bring their own pull-ups. These keep the bus idle when there is no module.
    nets=[Net("SCL", "scl", pull_up=True), Net("SDA", "sda", pull_up=True)],
    far_end="the OLED module",
    symbol=Symbol.MODULE,
    title="128 by 64 I2C OLED",
    power=[SUPPLY, GROUND],
    comments={
        "scl_oe": "1 pulls the line low: assign scl = scl_oe ? 1'b0 : 1'bz;",
        "sda_oe": "assign sda = sda_oe ? 1'b0 : 1'bz;",
        "sda_i": "assign sda_i = sda;",
    },
)
_VGA = Peripheral(
    field="vga",
    nets=[  # the Pmod's pins 1 to 4, and 7 to 10
        *(Net("R1", "red", 1), Net("G1", "green", 1), Net("B1", "blue", 1), Net("VS", "vsync")),
        *(Net("R0", "red", 0), Net("G0", "green", 0), Net("B0", "blue", 0), Net("HS", "hsync")),
    ],
    far_end="the Tiny VGA Pmod",
    symbol=Symbol.MODULE,
    title="Tiny VGA Pmod",
    power=[SUPPLY, GROUND],
    fit=vga_socket,
    comments={
        "red": "640 by 480 at 60 Hz; bit 1 weighs twice as much as bit 0",
        "hsync": "both syncs are low in their pulses",
    },
)
_HDMI = Peripheral(
    field="hdmi",
    nets=[Net(pair + side, "tmds") for pair in ("D0", "D1", "D2", "CLK") for side in "+-"],
    far_end="the HDMI socket",
    comments={"tmds": "three DVI symbols a pixel, lane 0 lowest; send bit 0 first"},
)

_ALL = (
    Display(
        name="serial",
        games={HANDHELD: lambda setting: {"display": _serial(setting)}, TABLE: lambda _: {}},
        peripherals=[UART],
    ),
    Display(name="ssd1306", games=_oled("ssd1306"), peripherals=[_OLED]),
    Display(name="sh1106", games=_oled("sh1106"), peripherals=[_OLED]),
    Display(
        name="glass",
        games={HANDHELD: _fit_glass},
        peripherals=[_glass("LCD glass", [""] * (COMMONS + LINES)), _CONTRAST],
        export_hz=WATCH_CRYSTAL_HZ,
    ),
    Display(
        name="vim-878",
        games={HANDHELD: _fit_vim878},
        peripherals=[
            _glass("VIM-878", [f"pin {n}" for n in vim878.COM_PINS + vim878.SEG_PINS]),
            _CONTRAST,
        ],
        export_hz=WATCH_CRYSTAL_HZ,
    ),
    Display(
        name="digits",
        games={HANDHELD: _fit_digits},
        peripherals=[DIGITS, DIGIT_ENABLES],
        large=True,
    ),
    Display(
        name="vga",
        games=_video(VgaOutput),
        peripherals=[_VGA, UART],
        clock=Clock.PIXEL,
        export_hz=PIXEL_HZ,
        large=True,
    ),
    Display(
        name="hdmi",
        games=_video(DviOutput),
        peripherals=[_HDMI, UART],
        clock=Clock.PIXEL_AND_BIT,
        export_hz=PIXEL_HZ,
        large=True,
    ),
)
DISPLAYS = {display.name: display for display in _ALL}


def find_display(name: str, game: Game, flag: str = "--game") -> Display:
    """The display of that name, if it shows ``game``, which the user chooses with ``flag``."""
    if name not in DISPLAYS:
        raise UsageError(unknown("display", name, DISPLAYS))
    if game not in DISPLAYS[name].games:
        other = next(iter(DISPLAYS[name].games)).name
        raise UsageError(f"{name} shows only the {other} game: add {flag} {other}")
    return DISPLAYS[name]
