"""The one small interface between front ends and a handheld, simulated or real."""

from enum import IntFlag
from typing import Protocol

from yahtzee_hdl import SEGMENTS
from yahtzee_hdl.io.glass import LINES

__all__ = ["BITS", "GAP_S", "NEW_GAME_S", "PRESS_S", "Button", "Device", "Picture", "lit_names"]

#: A short press, the pause after any press, and a hold that starts a new game.
PRESS_S, GAP_S, NEW_GAME_S = 0.04, 0.04, 1.35

#: What the LCD shows: bit ``32 * com + seg`` is set for each segment that is lit.
Picture = int

#: Each segment's bit of a :data:`Picture`, by name.
BITS = {name: 1 << (LINES * com + seg) for name, (com, seg) in SEGMENTS.items()}


def lit_names(picture: Picture) -> frozenset[str]:
    """The names of the segments that are lit."""
    return frozenset(name for name, bit in BITS.items() if picture & bit)


class Button(IntFlag):
    """The buttons, with the bits that they have in the gateware's ``Buttons``."""

    ROLL = 1 << 0
    HOLD_1 = 1 << 1
    HOLD_2 = 1 << 2
    HOLD_3 = 1 << 3
    HOLD_4 = 1 << 4
    HOLD_5 = 1 << 5
    LEFT = 1 << 6
    RIGHT = 1 << 7
    SELECT = 1 << 8
    NEW_GAME = 1 << 9
    HIGH_SCORE = 1 << 10


class Device(Protocol):
    """A handheld. Any method may raise a ``YahtzeeError``, if a board is lost."""

    def set_buttons(self, buttons: Button) -> None:
        """Hold exactly these buttons down, from now on."""

    def advance(self, seconds: float) -> None:
        """Let game time pass. A simulation computes it; a board takes that long."""

    def read(self) -> Picture | None:
        """The display, or None while it changes: the last two frames differ."""

    def close(self) -> None:
        """Let go of the device."""
