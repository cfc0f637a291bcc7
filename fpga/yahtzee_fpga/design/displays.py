"""The displays: one record each, which `boards`, `build` and `export` all read."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from amaranth.lib import wiring

from yahtzee_hdl import Rules
from yahtzee_hdl.handheld.displays import AdjustableGlass, Glass, Oled, Serial, SideBySide
from yahtzee_hdl.handheld.television import Television
from yahtzee_hdl.handheld.text_face import TextFace
from yahtzee_hdl.handheld.top import WATCH_CRYSTAL_HZ
from yahtzee_hdl.io import vim878
from yahtzee_hdl.io.glass import COMMONS
from yahtzee_hdl.io.tmds import DviOutput
from yahtzee_hdl.io.video import PIXEL_HZ, OutputStage, VgaOutput
from yahtzee_plumbing.errors import UsageError, unknown

from ..board import HDMI, VGA, Board
from .games import HANDHELD, TABLE, Game
from .peripherals import Role, Wire, switches

__all__ = ["DISPLAYS", "Clock", "Display", "Setting", "find_display"]


class Clock(Enum):
    """What a display asks of the game's clock."""

    ANY = auto()
    PIXEL = auto()
    PIXEL_AND_BIT = auto()  # with a second one, five times as fast, for the serialisers


class Setting(NamedTuple):
    """What a design is made for, besides its game and display."""

    clock_hz: float
    rules: Rules
    coach: bool
    on_board: bool


#: Makes the arguments that fit a display into a game's top.
Fitting = Callable[[Setting], Mapping[str, object]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Display:
    """
    Parameters
    ----------
    games : dict
        Each game that it shows, and the gateware for that.
    pins : str
        The field of a :class:`Board` that has its pins.
    wires : function of a board that has them
    part : str
        What the owner plugs in, for the wiring picture.
    serial_link : bool
        It has ``rx`` and ``tx``, over which the game can be played without a button.
    clock : Clock
    export_hz : float
        The clock of an export that names none.
    large : bool
        It does not fit an FPGA of a thousand cells.
    """

    name: str
    games: Mapping[Game, Fitting]
    pins: str
    wires: Callable[[Board], Iterator[Wire]] = lambda board: iter(())
    part: str = ""
    serial_link: bool = False
    clock: Clock = Clock.ANY
    export_hz: float = 12e6
    large: bool = False

    def gateware(self, game: Game, setting: Setting) -> wiring.Component:
        """The design that plays ``game`` on this display. It knows no board."""
        return game.top(
            clock_hz=setting.clock_hz,
            rules=setting.rules,
            coach=setting.coach,
            **self.games[game](setting),
            **(game.on_board if setting.on_board else {}),
        )


def _serial(setting: Setting) -> Serial:
    return Serial(clock_hz=setting.clock_hz, hint=setting.coach)


def _oled(controller: str) -> Display:
    def fit(setting: Setting) -> dict[str, object]:
        return {"display": Oled(clock_hz=setting.clock_hz, controller=controller)}

    def wires(board: Board) -> Iterator[Wire]:
        # Modules bring their own pull-ups. These keep the bus idle when there is no module.
        for name, pin in zip(("SCL", "SDA"), board.oled, strict=True):
            yield Wire(name, replace(pin, pull="up"), Role.I2C, name.lower())

    part = "128 by 64 I2C OLED"
    return Display(name=controller, games={HANDHELD: fit}, pins="oled", wires=wires, part=part)


def _fit_glass(setting: Setting) -> dict[str, object]:
    return {"display": AdjustableGlass(clock_hz=setting.clock_hz) if setting.on_board else Glass()}


def _glass_wires(board: Board) -> Iterator[Wire]:
    yield from switches({"CONTRAST": ("btn_contrast", 0)}, [("CONTRAST", board.contrast)], {})
    for bit, pin in enumerate(board.glass[:COMMONS]):
        yield Wire(f"COM{bit}", pin, Role.COMMON, "com", bit)
    for bit, pin in enumerate(board.glass[COMMONS:]):
        yield Wire(f"SEG{bit}", pin, Role.SEGMENT, "seg", bit)


def _fit_vim878(setting: Setting) -> dict[str, object]:
    return {"face": TextFace(), "display": AdjustableGlass(clock_hz=setting.clock_hz)}


def _vim878_wires(board: Board) -> Iterator[Wire]:
    numbers = {"com": vim878.COM_PINS, "seg": vim878.SEG_PINS}
    for wire in _glass_wires(board):
        on_glass = wire.port in numbers
        yield replace(wire, terminal=f"pin {numbers[wire.port][wire.bit]}") if on_glass else wire


def _video(stage: Callable[[], OutputStage]) -> dict[Game, Fitting]:
    def fit_handheld(setting: Setting) -> dict[str, object]:
        television = Television(clock_hz=setting.clock_hz, video=stage())
        # Without the pipeline, a slow iCE40 would miss the pixel clock.
        return {"display": SideBySide(television, _serial(setting)), "pipelined": True}

    return {HANDHELD: fit_handheld, TABLE: lambda _: {"video": stage()}}


def _vga_wires(board: Board) -> Iterator[Wire]:
    ports = {"R": "red", "G": "green", "B": "blue", "V": "vsync", "H": "hsync"}
    for name, pin in zip(VGA, board.vga, strict=True):
        yield Wire(name, pin, Role.VGA, ports[name[0]], int(name[1] == "1"))


def _hdmi_wires(board: Board) -> Iterator[Wire]:
    for name, pin in zip(HDMI, board.hdmi, strict=True):
        yield Wire(name, pin, Role.HDMI, "tmds")


_ALL = (
    Display(
        name="serial",
        games={HANDHELD: lambda setting: {"display": _serial(setting)}, TABLE: lambda _: {}},
        pins="uart",
        serial_link=True,
    ),
    _oled("ssd1306"),
    _oled("sh1106"),
    Display(
        name="glass",
        games={HANDHELD: _fit_glass},
        pins="glass",
        wires=_glass_wires,
        part="LCD glass",
        export_hz=WATCH_CRYSTAL_HZ,
    ),
    Display(
        name="vim-878",
        games={HANDHELD: _fit_vim878},
        pins="glass",
        wires=_vim878_wires,
        part="VIM-878",
        export_hz=WATCH_CRYSTAL_HZ,
    ),
    Display(
        name="vga",
        games=_video(VgaOutput),
        pins="vga",
        wires=_vga_wires,
        part="Tiny VGA Pmod",
        serial_link=True,
        clock=Clock.PIXEL,
        export_hz=PIXEL_HZ,
        large=True,
    ),
    Display(
        name="hdmi",
        games=_video(DviOutput),
        pins="hdmi",
        wires=_hdmi_wires,
        serial_link=True,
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
