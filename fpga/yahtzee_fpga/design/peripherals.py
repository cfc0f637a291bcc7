"""What joins a board's pin to the gateware."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum

from ..pins import Pin

__all__ = ["Role", "Wire", "switches"]


class Role(Enum):
    """What is at a wire's far end."""

    SWITCH = "a button to GND"
    OWN_SWITCH = "the board's own button"
    ON_BOARD = "on the board"
    ADAPTER = "a 3.3 V USB serial adapter"
    I2C = "the OLED module"
    COMMON = "the glass, and equal resistors to 3.3 V and GND"
    SEGMENT = "the glass"
    VGA = "the Tiny VGA Pmod"
    HDMI = "the HDMI socket"
    SOUND = "330 ohms, then a piezo to GND"
    TIED_HIGH = "on the board; driven high"
    PULLED_UP = "on the board; only pulled up"


@dataclass(frozen=True)
class Wire:
    """``pin`` carries the signal ``name``, which is bit ``bit`` of the gateware's ``port``.

    ``terminal`` is what the part at the far end calls it, if that is not ``name``.
    """

    name: str
    pin: Pin
    role: Role
    port: str = ""
    bit: int = 0
    terminal: str = ""

    @property
    def goes_to(self) -> str:
        return f"{self.terminal} of {self.role.value}" if self.terminal else self.role.value


def switches(
    ports: Mapping[str, tuple[str, int]],
    wired: Iterable[tuple[str, Pin | None]],
    own: Mapping[str, Pin],
) -> Iterator[Wire]:
    """For each name in ``ports``, its switch to ground if ``wired`` has a pin for that, and the
    board's ``own`` if there is one."""
    for name, pin in wired:
        if pin and name in ports:
            yield Wire(name, replace(pin, active_low=True, pull="up"), Role.SWITCH, *ports[name])
    for name, port in ports.items():
        if name in own:
            yield Wire(name, own[name], Role.OWN_SWITCH, *port)
