"""Displays that are on a board already, and whose nets follow from the pins that it declares."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from yahtzee_hdl.io.digits import MOST_DIGITS, STROKES

from ..checks import require
from ..pins import Pin
from .peripherals import Form, Net, Peripheral

__all__ = ["DIGITS", "DIGIT_ENABLES", "count_digits", "vga_socket"]

_COLOURS = {"r": "red", "g": "green", "b": "blue"}
_SYNCS = {"hs": "hsync", "vs": "vsync"}


def vga_socket(pins: Sequence[Pin]) -> Peripheral | None:
    """The board's own socket, if ``pins`` are a ``vga`` resource: each colour from its low bit up.

    The game's two bits of a colour are repeated down to the socket's lowest, so that 0 is black and
    3 is full at any depth.
    """
    signals = [(signal, len(list(run))) for signal, run in groupby(pin.signal for pin in pins)]
    if sorted(signal for signal, _ in signals) != sorted(_COLOURS | _SYNCS):
        return None
    nets = []
    for signal, depth in signals:
        if signal in _SYNCS:
            nets += [Net(signal.upper(), _SYNCS[signal], keeps_level=True)] * depth
        else:
            port, name = _COLOURS[signal], signal.upper()
            nets += [Net(f"{name}{bit}", port, (depth - bit) % 2) for bit in range(depth)]
    return Peripheral(field="vga", nets=nets, far_end="the VGA socket")


def _strokes_a_digit(pins: Sequence[Pin]) -> int:
    """Some boards have no points."""
    signals = {pin.signal for pin in pins}
    return len(STROKES) - ("g" in signals and "dp" not in signals)


def count_digits(strokes: Sequence[Pin], enables: Sequence[Pin]) -> int:
    digits = len(strokes) // _strokes_a_digit(strokes)
    return len(enables) if digits == 1 and enables else digits


def _fit_digits(pins: Sequence[Pin]) -> Peripheral:
    """The pins of one digit are multiplexed. Those of more are static."""
    names = [*STROKES[:-1], "POINT"][: _strokes_a_digit(pins)]
    digits, spare = divmod(len(pins), len(names))
    require(not spare, "digits", f"{len(names)} pins for each digit", len(pins))
    if digits == 1:
        return replace(DIGITS, nets=[Net(name, "strokes", bit) for bit, name in enumerate(names)])
    nets = [
        Net(f"DIGIT {digit} {name}", "static_strokes", len(STROKES) * digit + bit)
        for digit in range(min(digits, MOST_DIGITS))
        for bit, name in enumerate(names)
    ]
    return replace(DIGITS, nets=nets)


DIGITS = Peripheral(
    field="digits",
    form=Form.ANY_NUMBER,
    nets=[],
    fit=_fit_digits,
    comments={
        "strokes": "for multiplexed digits: A to G and the point, from bit 0",
        "enables": "the digit that they are for; the text is on 5 to 0, from the left",
        "static_strokes": "for static digits: those eight strokes of each, from the right",
    },
)
DIGIT_ENABLES = Peripheral(
    field="digit_enables",
    form=Form.ANY_NUMBER,
    nets=[Net(f"DIGIT {digit}", "enables", digit) for digit in range(MOST_DIGITS)],
)
