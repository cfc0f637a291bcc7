"""What a board's file says: its platform, its programmer, and which pin does what."""

import pkgutil
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, make_dataclass
from typing import Any

from amaranth.build import Platform, ResourceError

from yahtzee_plumbing.errors import UsageError

from .checks import require
from .clocks import Ice40Pll
from .design.displays import DISPLAYS
from .design.games import GAMES
from .design.on_board import count_digits
from .design.peripherals import PULLED_UP, TIED_HIGH, Form, Peripheral
from .pins import Pin, connector, header, resource
from .programmers import Programmer
from .vendors import family_of
from .vendors.family import OpenFamily

__all__ = ["BUTTONS", "JOYSTICK", "VGA", "Board", "Pin", "connector", "header", "resource"]

_LISTED = [*(each.peripherals for each in GAMES.values()), [TIED_HIGH, PULLED_UP]]
_LISTED += [each.peripherals for each in DISPLAYS.values()]
PERIPHERALS = {peripheral.field: peripheral for listed in _LISTED for peripheral in listed}

#: The order in which a board's file lists those pins.
BUTTONS, JOYSTICK, VGA = (
    tuple(net.name for net in PERIPHERALS[name].nets) for name in ("buttons", "joystick", "vga")
)


def _no_pins(form: Form) -> Any:
    return (
        None if form is Form.PIN else field(default_factory=dict if form is Form.BY_NAME else list)
    )


_PinFields: Any = make_dataclass(
    "_PinFields",
    [(name, Any, _no_pins(peripheral.form)) for name, peripheral in PERIPHERALS.items()],
    frozen=True,
    kw_only=True,
)


@dataclass(frozen=True, kw_only=True)
class Board(_PinFields):
    """A board offers each game and display that it has the pins and the room for.

    Parameters
    ----------
    name, title : str
        For the command line, and for people.
    platform : class, or its name as ``module:Class``
        Its Amaranth platform, which gives the part and the clock.
    programmer : Iceprog, OpenFpgaLoader or Command
        Without it, the platform's own is used.
    oscillator_hz : float
        Run on the FPGA's internal oscillator, in place of the platform's clock.
    pll_hz : float
        Run on a PLL, as near to this as it comes.
    video_pll : Ice40Pll
        Makes the pixel clock for ``vga``. Without it, the settings are worked out.
    notes : lines to print with the wiring, and after a build
    buttons, oled, uart, ...
        Each :class:`Peripheral` adds a field for its pins; docs/boards.md lists them.
    """

    name: str
    title: str
    platform: str | Callable[[], Platform]
    programmer: Programmer | None = None
    oscillator_hz: float | None = None
    pll_hz: float | None = None
    video_pll: Ice40Pll | None = None
    notes: Sequence[str] = ()

    def __post_init__(self) -> None:
        plain = isinstance(self.name, str) and re.fullmatch(r"[^/\\\0]+", self.name)
        require(plain, "name", "text that can name a folder", self.name)
        require(isinstance(self.title, str), "title", "text", self.title)
        loadable = isinstance(self.platform, str) or callable(self.platform)
        require(loadable, "platform", 'a class, or its name as "module:Class"', self.platform)
        self._optional(Programmer, "one such as Iceprog() or Command(...)", "programmer")
        self._optional(Ice40Pll, "an Ice40Pll(...)", "video_pll")
        for name in ("oscillator_hz", "pll_hz"):
            hz = getattr(self, name)
            fits = hz is None or (isinstance(hz, int | float) and 1e6 <= hz <= 1e9)
            require(fits, name, "a number of Hz from 1e6 to 1e9", hz)
        if isinstance(self.notes, str):
            object.__setattr__(self, "notes", self.notes.splitlines())
        self._listed("notes", str, "lines of text")
        for peripheral in PERIPHERALS.values():
            self._check_pins(peripheral)

    def _check_pins(self, peripheral: Peripheral) -> None:
        name, nets = peripheral.field, [net.name for net in peripheral.nets]
        if peripheral.form is Form.PIN:
            self._optional(Pin, "a Pin", name)
        elif peripheral.form is Form.BY_NAME:
            given = getattr(self, name)
            require(isinstance(given, Mapping), name, "a dict of names and Pins", given)
            for net, pin in given.items():
                require(isinstance(pin, Pin), f"{name}[{net!r}]", "a Pin", pin)
                if net not in nets:
                    raise ValueError(f"{name} has {net!r}, which is none of {', '.join(nets)}")
        else:
            pins = self._listed(name, Pin, "a list of Pins")
            wanted = len(peripheral.fitted(pins).nets)
            fits = peripheral.form is Form.ANY_NUMBER or len(pins) in (0, wanted)
            require(fits, name, f"{wanted} pins", len(pins))

    def _optional(self, kind: type, wanted: str, name: str) -> None:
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
            if not isinstance(family, OpenFamily):
                raise UsageError(f"oscillator_hz is not set up for {family.toolchain}'s FPGAs")
            vars(platform).update(family.oscillator(self.oscillator_hz))
        if not _has_clock(platform):
            raise UsageError(
                f"the {self.title}'s platform has no default clock of a known frequency\n"
                "give it one, or set oscillator_hz in a board file"
            )
        return platform

    @property
    def digit_count(self) -> int:
        return count_digits(self.digits, self.digit_enables)

    def pins(self, group: str) -> Any:
        """The field ``group``. For ``uart``, the platform's serves if that is empty."""
        if group == "uart" and not self.uart:
            pins = resource(self.open(), "uart", "rx", "tx")[:2]
            return pins if len(pins) == 2 else []
        return getattr(self, group)


def _has_clock(platform: Platform) -> bool:
    try:
        return bool(platform.default_clk_frequency)
    except (AttributeError, ResourceError):
        return False
