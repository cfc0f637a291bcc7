"""What a board's file says: its platform, its programmer, and which pin does what."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from amaranth.build import Platform

from .checks import require
from .clocks import Ice40Pll
from .peripherals import PERIPHERALS
from .pins import Pin, connector, header, resource
from .programmers import Programmer
from .wires import Form, Peripheral

__all__ = ["Board", "Pin", "connector", "header", "resource"]


@dataclass(frozen=True, kw_only=True)
class Board:
    """A board. It offers each game and display for which it has the pins and the room.

    Only the first three fields are required. Each field that holds pins has a record in
    ``peripherals.py``, which joins those pins to the gateware's ports.
    """

    name: str  # for the command line
    title: str  # for people
    platform: str | Callable[[], Platform]  # its Amaranth platform: a class, or "module:Class"
    programmer: Programmer | None = None  # if None, the platform's own is used
    notes: Sequence[str] = ()  # lines that `boards`, `build` and `flash` print

    # The clock. Without these fields, it comes from the platform's default clock.
    oscillator_hz: float | None = None  # use the FPGA's internal oscillator
    pll_hz: float | None = None  # use a PLL, at the nearest frequency that it can make
    video_pll: Ice40Pll | None = None  # the pixel clock for vga; if None, it is worked out

    # The handheld's controls. `buttons` has ROLL, HOLD 1 to 5, LEFT, RIGHT, SELECT, NEW GAME and
    # HIGH SCORE. The owner wires each button from its pin to ground.
    buttons: Sequence[Pin] = ()
    hint: Pin | None = None  # the button that asks the coach
    own_buttons: Mapping[str, Pin] = field(default_factory=dict)  # on the board, by those names
    leds: Sequence[Pin] = ()  # up to five, which show the held dice

    # The table game's controls and sound.
    joystick: Sequence[Pin] = ()  # UP, DOWN, LEFT, RIGHT and FIRE
    mute: Pin | None = None  # the MUTE button
    own_joystick: Mapping[str, Pin] = field(default_factory=dict)  # on the board, by those names
    sound: Pin | None = None  # a piezo sounder
    own_sound: Sequence[Pin] = ()  # the board's own audio outputs

    # The displays.
    uart: Sequence[Pin] = ()  # the FPGA's RX and TX; if empty, the platform's uart is used
    oled: Sequence[Pin] = ()  # SCL and SDA
    glass: Sequence[Pin] = ()  # COM0 to COM3, then SEG0 to SEG31
    contrast: Pin | None = None  # the button that lightens the glass
    digits: Sequence[Pin] = ()  # A to G and the point of each seven-segment digit, from the right
    digit_enables: Sequence[Pin] = ()  # for multiplexed digits; `digits` then has only one digit
    vga: Sequence[Pin] = ()  # R1, G1, B1, VS, R0, G0, B0 and HS, or the platform's vga resource
    hdmi: Sequence[Pin] = ()  # P and N of lanes 0, 1 and 2, and then of the clock

    # Pins that other chips on the board need at a fixed level.
    tied_high: Sequence[Pin] = ()  # outputs that stay high
    pulled_up: Sequence[Pin] = ()  # inputs with a pull-up, which nothing reads

    def __post_init__(self) -> None:
        plain = isinstance(self.name, str) and re.fullmatch(r"[^/\\\0]+", self.name)
        require(plain, "name", "text that can name a folder", self.name)
        require(isinstance(self.title, str), "title", "text", self.title)
        loadable = isinstance(self.platform, str) or callable(self.platform)
        require(loadable, "platform", 'a class, or its name as "module:Class"', self.platform)
        self._check_optional("programmer", Programmer, "one such as Iceprog() or Command(...)")
        self._check_optional("video_pll", Ice40Pll, "an Ice40Pll(...)")
        for name, hz in ("oscillator_hz", self.oscillator_hz), ("pll_hz", self.pll_hz):
            fits = hz is None or (isinstance(hz, int | float) and 1e6 <= hz <= 1e9)
            require(fits, name, "a number of Hz from 1e6 to 1e9", hz)
        if isinstance(self.notes, str):
            object.__setattr__(self, "notes", self.notes.splitlines())
        self._make_list("notes", str, "lines of text")
        for peripheral in PERIPHERALS:
            self._check_pins(peripheral)

    def _check_pins(self, peripheral: Peripheral) -> None:
        name, nets = peripheral.field, [net.name for net in peripheral.nets]
        if peripheral.form is Form.PIN:
            self._check_optional(name, Pin, "a Pin")
        elif peripheral.form is Form.BY_NAME:
            given = getattr(self, name)
            require(isinstance(given, Mapping), name, "a dict of names and Pins", given)
            for net, pin in given.items():
                require(isinstance(pin, Pin), f"{name}[{net!r}]", "a Pin", pin)
                if net not in nets:
                    raise ValueError(f"{name} has {net!r}, which is not one of {', '.join(nets)}")
        else:
            pins = self._make_list(name, Pin, "a list of Pins")
            wanted = len(peripheral.fitted(pins).nets)
            fits = peripheral.form is Form.ANY_NUMBER or len(pins) in (0, wanted)
            require(fits, name, f"{wanted} pins", len(pins))

    def _check_optional(self, name: str, kind: type, wanted: str) -> None:
        value = getattr(self, name)
        require(value is None or isinstance(value, kind), name, wanted, value)

    def _make_list(self, name: str, kind: type, wanted: str) -> list[object]:
        """Check that the field is an iterable of ``kind``, and store it as a list."""
        given = getattr(self, name)
        require(isinstance(given, Iterable), name, wanted, given)
        items = list(given)
        require(all(isinstance(item, kind) for item in items), name, wanted, given)
        object.__setattr__(self, name, items)
        return items
