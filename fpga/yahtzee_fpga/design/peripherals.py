"""The record of anything that is joined to a board's pins.

A game and a display each list their peripherals. All else is read from those records: a board's
fields, the pads, the printed wiring, its picture, and the comments in an export.
"""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from ..pins import Pin

__all__ = [
    "ADAPTER",
    "GROUND",
    "PULLED_UP",
    "SUPPLY",
    "TIED_HIGH",
    "UART",
    "Form",
    "Net",
    "Peripheral",
    "Symbol",
    "Wire",
    "switches",
]

#: A pin of the board, and the terminal of a module that it feeds.
GROUND, SUPPLY = ("GND", "GND"), ("3.3 V", "VCC")


class Form(Enum):
    """How a board's file gives a peripheral's pins. It may always leave them out."""

    PIN = auto()
    LIST = auto()  # a pin for each net
    ANY_NUMBER = auto()  # the first nets; or, if there is only one, that net on every pin
    BY_NAME = auto()  # a dict, with some of the nets


class Symbol(Enum):
    """How the wiring picture draws a peripheral."""

    SWITCH = auto()  # to ground, so its pin is active low and gets a pull-up
    PIEZO = auto()
    MODULE = auto()


@dataclass(frozen=True)
class Net:
    """The signal ``name``, which is bit ``bit`` of the gateware's ``port``.

    It is an input or an output as the port is. With a port ``PORT_oe`` beside it, it is tri-state;
    with that in its place, it is open drain, and ``PORT_i`` may read it.
    """

    name: str
    port: str = ""
    bit: int = 0
    pull_up: bool = False
    terminal: str = ""  # what the far end calls it, if that is not ``name``
    also_to: str = ""  # a second thing to wire to it
    keeps_level: bool = False  # the port has the pin's own level, whatever its polarity
    press_s: float = 0.06  # for how long a slide switch presses it


@dataclass(frozen=True, kw_only=True, eq=False)
class Peripheral:
    """
    Parameters
    ----------
    field : str
        The argument of :class:`Board` that gives its pins, in that ``form``.
    nets : list of Net
    far_end : str
        For the printed wiring.
    symbol : Symbol
        None for what is on the board. A module has a ``title``, and may need ``power``.
    fit : function
        Where its nets depend on a board's pins: gives the record that stands for it on those, or
        None. It raises ``ValueError`` for pins that cannot be it.
    comments : dict
        On its ports, for the top of an exported file.
    """

    field: str
    form: Form = Form.LIST
    nets: Sequence[Net]
    far_end: str = "on the board"
    symbol: Symbol | None = None
    title: str = ""
    power: Sequence[tuple[str, str]] = ()
    fit: Callable[[Sequence[Pin]], "Peripheral | None"] = lambda _: None
    comments: Mapping[str, str] = dataclasses.field(default_factory=dict)

    def fitted(self, given: Any) -> "Peripheral":
        return self.fit(given) or self

    def wires(self, given: Any) -> Iterator["Wire"]:
        """Its nets, on the pins that a board has ``given``."""
        nets = list(self.nets)
        if self.form is Form.BY_NAME:
            given = [given.get(net.name) for net in nets]
        elif self.form is Form.PIN:
            given = [given]
        elif len(nets) == 1:
            nets *= len(given)
        for net, pin in zip(nets, given, strict=False):
            if pin and self.symbol is Symbol.SWITCH:
                yield Wire(self, net, replace(pin, active_low=True, pull="up"))
            elif pin and net.keeps_level:
                yield Wire(self, net, replace(pin, active_low=False))
            elif pin:
                yield Wire(self, net, replace(pin, pull="up") if net.pull_up else pin)


@dataclass(frozen=True)
class Wire:
    """A peripheral's net, on a board's pin."""

    peripheral: Peripheral = dataclasses.field(compare=False)
    net: Net
    pin: Pin

    @property
    def goes_to(self) -> str:
        if self.pin.slide:
            return "the board's own switch: each move is a press"
        far_end = " of ".join(filter(None, [self.net.terminal, self.peripheral.far_end]))
        return ", and ".join(filter(None, [far_end, self.net.also_to]))


def switches(field: str, nets: Sequence[Net], **comments: str) -> Peripheral:
    """Buttons that the owner wires to ground."""
    return Peripheral(
        field=field,
        form=Form.LIST if len(nets) > 1 else Form.PIN,
        nets=nets,
        far_end="a button to GND",
        symbol=Symbol.SWITCH,
        comments=comments,
    )


#: The platform's own serial port. The pull-up keeps the line idle while the far end has no power.
UART = Peripheral(
    field="uart",
    nets=[Net("RX", "rx", pull_up=True), Net("TX", "tx")],
    comments={"rx": "serial, 115,200 baud, 8N1; tie it high if it is not used"},
)
#: What stands for it where a board's file gives the pins.
ADAPTER = replace(
    UART,
    nets=[Net("RX", "rx", pull_up=True, terminal="TX"), Net("TX", "tx", terminal="RX")],
    far_end="a 3.3 V USB serial adapter",
    symbol=Symbol.MODULE,
    title="USB serial, 3.3 V",
    power=[GROUND],
)
TIED_HIGH = Peripheral(
    field="tied_high",
    form=Form.ANY_NUMBER,
    nets=[Net("HIGH")],
    far_end="on the board; driven high",
)
PULLED_UP = Peripheral(
    field="pulled_up",
    form=Form.ANY_NUMBER,
    nets=[Net("PULL-UP", pull_up=True)],
    far_end="on the board; only pulled up",
)
