"""How a peripheral is described, and how its signals are paired with a board's pins."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from .pins import Pin

__all__ = ["Form", "Net", "Peripheral", "Symbol", "Wire"]


class Form(Enum):
    """How a board's file gives a peripheral's pins. It may always leave them out."""

    PIN = auto()
    LIST = auto()  # a pin for each net
    ANY_NUMBER = auto()  # pins for the first nets; if there is only one net, it goes to every pin
    BY_NAME = auto()  # a dict, with some of the nets


class Symbol(Enum):
    """How the wiring picture draws a peripheral."""

    SWITCH = auto()  # to ground, so its pin is active low and gets a pull-up
    PIEZO = auto()
    MODULE = auto()


@dataclass(frozen=True)
class Net:
    """The signal ``name``, which is bit ``bit`` of the gateware's ``port``.

    If the gateware has both ``PORT`` and ``PORT_oe``, the pin is tri-state. If it has ``PORT_oe``
    and no ``PORT``, the pin is open drain, and ``PORT_i`` may read it.
    """

    name: str
    port: str = ""
    bit: int = 0
    pull_up: bool = False
    terminal: str = ""  # its name on the peripheral, if that is not ``name``
    also_to: str = ""  # a second thing to wire to it
    keeps_level: bool = False  # never invert it, even if the pin is marked active low
    press_s: float = 0.06  # how long the press is, when a slide switch makes it


@dataclass(frozen=True, kw_only=True, eq=False)
class Peripheral:
    """Anything that is joined to a board's pins."""

    field: str  # the field of Board that gives its pins
    form: Form = Form.LIST
    nets: Sequence[Net]
    far_end: str = "on the board"  # where its wires go, for the printed wiring
    symbol: Symbol | None = None  # None if it is on the board, and so needs no wiring
    title: str = ""  # of a module, in the wiring picture
    power: Sequence[tuple[str, str]] = ()  # a module's supply wires: the board's pin, and its own
    #: For a peripheral whose nets depend on the pins that it is given. It returns the record for
    #: those pins, or None to keep this one. It raises ``ValueError`` if the pins cannot be right.
    fit: Callable[[Sequence[Pin]], "Peripheral | None"] = lambda _: None
    #: What the top of an exported file says about its ports.
    comments: Mapping[str, str] = dataclasses.field(default_factory=dict)

    def fitted(self, given: Any) -> "Peripheral":
        return self.fit(given) or self

    def wires(self, given: Any) -> Iterator["Wire"]:
        """Pair its nets with ``given``, which is the value of its field in a board."""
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
