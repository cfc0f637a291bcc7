"""What a board's file says: its platform, its programmer, and which pin does what."""

import pkgutil
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from amaranth.build import Platform, ResourceError

from yahtzee_hdl.handheld.ports import BUTTON_PINS
from yahtzee_hdl.io.glass import COMMONS, LINES
from yahtzee_plumbing.errors import UsageError

from .checks import require
from .clocks import Ice40Pll
from .pins import Pin, connector, header, resource
from .programmers import Programmer
from .vendors.family import family_of

__all__ = ["BUTTONS", "JOYSTICK", "VGA", "Board", "Pin", "connector", "header", "resource"]

#: A button's name, and its port and bit in the gateware.
BUTTON_PORTS = {name.upper().replace("_", " "): port for name, port in BUTTON_PINS.items()}
#: Those of the game itself. HINT comes with the coach.
BUTTONS = tuple(name for name in BUTTON_PORTS if name != "HINT")
JOYSTICK = ("UP", "DOWN", "LEFT", "RIGHT", "FIRE")
#: In the order of a Tiny VGA Pmod's pins: 1 to 4, then 7 to 10.
VGA = ("R1", "G1", "B1", "VS", "R0", "G0", "B0", "HS")
HDMI = tuple(f"{pair}{side}" for pair in ("D0", "D1", "D2", "CLK") for side in "+-")

#: The fields that list pins, and how many each takes if that is fixed.
_GROUPS = {
    "uart": 2,
    "buttons": len(BUTTONS),
    "leds": None,
    "oled": 2,
    "glass": COMMONS + LINES,
    "joystick": len(JOYSTICK),
    "vga": len(VGA),
    "hdmi": len(HDMI),
    "own_sound": None,
    "tied_high": None,
    "pulled_up": None,
}


@dataclass(frozen=True, kw_only=True)
class Board:
    """A board offers each game and display that it has the pins and the room for.

    Parameters
    ----------
    name, title : str
        For the command line, and for people.
    platform : class, or its name as ``module:Class``
        Its Amaranth platform, which gives the part and the clock.
    programmer : Iceprog, OpenFpgaLoader or Command
        Without it, the platform's own is used.
    uart : RX and TX, seen from the FPGA
        For a USB serial adapter, in place of the platform's ``uart``.
    oscillator_hz : float
        Run on the FPGA's internal oscillator, in place of the platform's clock.
    pll_hz : float
        Run on a PLL, as near to this as it comes.
    buttons : 11 pins, in the order of ``BUTTONS``
        This, ``hint``, ``contrast``, ``joystick`` and ``mute`` get pull-ups, for switches to
        ground.
    hint : pin
        The coach's button.
    leds : up to 5 pins
        They show the held dice.
    oled : SCL and SDA
    glass : COM0 to COM3, then SEG0 to SEG31
    contrast : pin
        The button that lightens the glass.
    joystick : 5 pins, in the order of ``JOYSTICK``
    mute, sound : pin
    vga : 8 pins, in the order of ``VGA``
    hdmi : P and N of lanes 0, 1 and 2, and of the clock
    video_pll : Ice40Pll
        Makes the pixel clock for ``vga``. Without it, the settings are worked out.
    own_buttons, own_joystick : name to pin
        The board's own switches, which work beside those on the headers. ``own_buttons`` may have
        a ``HINT``, and ``own_joystick`` a ``MUTE``.
    own_sound : pins
        The board's own audio output.
    tied_high, pulled_up : pins
        Outputs that stay high, and inputs that only have their pull-up.
    notes : lines to print with the wiring
    """

    name: str
    title: str
    platform: str | Callable[[], Platform]
    programmer: Programmer | None = None
    uart: Sequence[Pin] = ()
    oscillator_hz: float | None = None
    pll_hz: float | None = None
    buttons: Sequence[Pin] = ()
    hint: Pin | None = None
    leds: Sequence[Pin] = ()
    oled: Sequence[Pin] = ()
    glass: Sequence[Pin] = ()
    contrast: Pin | None = None
    joystick: Sequence[Pin] = ()
    mute: Pin | None = None
    sound: Pin | None = None
    vga: Sequence[Pin] = ()
    hdmi: Sequence[Pin] = ()
    video_pll: Ice40Pll | None = None
    own_buttons: Mapping[str, Pin] = field(default_factory=dict)
    own_joystick: Mapping[str, Pin] = field(default_factory=dict)
    own_sound: Sequence[Pin] = ()
    tied_high: Sequence[Pin] = ()
    pulled_up: Sequence[Pin] = ()
    notes: Sequence[str] = ()

    def __post_init__(self) -> None:
        plain = isinstance(self.name, str) and re.fullmatch(r"[^/\\\0]+", self.name)
        require(plain, "name", "text that can name a folder", self.name)
        require(isinstance(self.title, str), "title", "text", self.title)
        loadable = isinstance(self.platform, str) or callable(self.platform)
        require(loadable, "platform", 'a class, or its name as "module:Class"', self.platform)
        self._optional(Programmer, "one such as Iceprog() or Command(...)", "programmer")
        self._optional(Pin, "a Pin", "hint", "contrast", "mute", "sound")
        self._optional(Ice40Pll, "an Ice40Pll(...)", "video_pll")
        for name in ("oscillator_hz", "pll_hz"):
            hz = getattr(self, name)
            fits = hz is None or (isinstance(hz, int | float) and 1e6 <= hz <= 1e9)
            require(fits, name, "a number of Hz from 1e6 to 1e9", hz)

        for group, size in _GROUPS.items():
            count = len(self._listed(group, Pin, "a list of Pins"))
            require(not size or count in (0, size), group, f"{size} pins", count)
        if isinstance(self.notes, str):
            object.__setattr__(self, "notes", self.notes.splitlines())
        self._listed("notes", str, "lines of text")

        for group, names in ("own_buttons", BUTTON_PORTS), ("own_joystick", (*JOYSTICK, "MUTE")):
            own = getattr(self, group)
            require(isinstance(own, Mapping), group, "a dict of names and Pins", own)
            for name, pin in own.items():
                require(isinstance(pin, Pin), f"{group}[{name!r}]", "a Pin", pin)
                if name not in names:
                    raise ValueError(f"{group} has {name!r}, which is none of {', '.join(names)}")

    def _optional(self, kind: type, wanted: str, *names: str) -> None:
        for name in names:
            value = getattr(self, name)
            require(value is None or isinstance(value, kind), name, wanted, value)

    def _listed(self, name: str, kind: type, wanted: str) -> list[object]:
        given = getattr(self, name)
        require(isinstance(given, Iterable), name, wanted, given)
        items = list(given)
        require(all(isinstance(item, kind) for item in items), name, wanted, given)
        object.__setattr__(self, name, items)
        return items

    def open(self) -> Platform:
        """A new instance of the platform, on this board's clock."""
        name = self.platform
        try:
            platform: Platform = (pkgutil.resolve_name(name) if isinstance(name, str) else name)()
        except Exception as error:  # it runs the user's code
            shown = getattr(name, "__name__", name)
            raise UsageError(f"cannot load the platform {shown}: {error}") from None
        family = family_of(platform)
        if self.oscillator_hz:
            vars(platform).update(family.oscillator(self.oscillator_hz))
        if not _has_clock(platform):
            raise UsageError(
                f"the {self.title}'s platform has no default clock of a known frequency\n"
                "give it one, or set oscillator_hz in a board file"
            )
        return platform

    def pins(self, group: str) -> Sequence[Pin]:
        """The field ``group``. For ``uart``, the platform's serves if that is empty."""
        if group == "uart" and not self.uart:
            pins = resource(self.open(), "uart", "rx", "tx")[:2]
            return pins if len(pins) == 2 else []
        return list(getattr(self, group))


def _has_clock(platform: Platform) -> bool:
    try:
        return bool(platform.default_clk_frequency)
    except (AttributeError, ResourceError):
        return False
