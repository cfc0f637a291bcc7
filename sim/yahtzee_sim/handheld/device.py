"""The one small interface between front ends and a handheld, simulated or real."""

from enum import IntFlag
from typing import NamedTuple, Protocol

from yahtzee_hdl import SEGMENTS
from yahtzee_hdl.card import COUNT_STEPS
from yahtzee_hdl.handheld import timebase
from yahtzee_hdl.handheld.control import REST_CLOCKS
from yahtzee_hdl.handheld.ports import BUTTON_PINS
from yahtzee_hdl.io.glass import LINES, PHASES
from yahtzee_parts.model.glass import Picture

__all__ = [
    "BITS",
    "BUSY_S",
    "DARK_S",
    "FRAME_S",
    "GAP_S",
    "LONG_PRESS_S",
    "PRESS_S",
    "Button",
    "ButtonPress",
    "Device",
    "Picture",
    "lit_names",
]

FRAME_S = PHASES / timebase.PHASE_HZ
_SEEN_S = 3 * FRAME_S  # a change spoils one frame, and then two frames must agree
_COUNT_S = COUNT_STEPS / timebase.STEP_HZ

#: A short press, and the pause after any press. Each is a third longer than the game needs.
PRESS_S = GAP_S = timebase.SURE_PRESS_S * 4 / 3
#: A hold that starts a new game. The game's timer for it may run up to two beats late.
LONG_PRESS_S = timebase.SURE_PRESS_S + timebase.NEW_GAME_S + 2 / timebase.BEAT_HZ + PRESS_S
#: The longest time from a press until the LCD shows that the game is ready, with any correct parts.
#: It allows for one entry that is still counting up, a tumble, and an automatic entry. It also
#: allows for a hint, which makes up to 16 presses, with the slowest control.
BUSY_S = 2 * _COUNT_S + timebase.TUMBLE_S + 16 * (REST_CLOCKS + 2) / timebase.STEP_HZ + _SEEN_S
#: The longest time until the LCD shows a flash's dark half.
DARK_S = 1 / timebase.FLASH_HZ / 2 + _SEEN_S

#: Each segment's bit of a :data:`Picture`, by name.
BITS = {name: 1 << (LINES * com + seg) for name, (com, seg) in SEGMENTS.items()}


def lit_names(picture: Picture) -> frozenset[str]:
    """The names of the segments that are lit."""
    return frozenset(name for name, bit in BITS.items() if picture & bit)


def _bit(name: str) -> int:
    return 1 << list(BUTTON_PINS).index(name)


class Button(IntFlag):
    """The buttons, with the bits that they have in the gateware. ``HINT`` needs a coach."""

    ROLL = _bit("roll")
    HOLD_1 = _bit("hold_1")
    HOLD_2 = _bit("hold_2")
    HOLD_3 = _bit("hold_3")
    HOLD_4 = _bit("hold_4")
    HOLD_5 = _bit("hold_5")
    LEFT = _bit("left")
    RIGHT = _bit("right")
    SELECT = _bit("select")
    NEW_GAME = _bit("new_game")
    HIGH_SCORE = _bit("high_score")
    HINT = _bit("hint")


class ButtonPress(NamedTuple):
    """A short press, a hold that is long enough for a new game, or a pulse of RESET."""

    button: Button
    long: bool = False
    reset: bool = False


class Device(Protocol):
    """A handheld. Any method may raise a ``YahtzeeError``, if a board is lost."""

    @property
    def coach(self) -> bool:
        """Whether it has the HINT button."""

    def set_buttons(self, buttons: Button) -> None:
        """Hold exactly these buttons down, from now on."""

    def advance(self, seconds: float) -> None:
        """Let game time pass. A simulation computes it; a board takes that long."""

    def read(self) -> Picture | None:
        """The display, or None while it changes: the last two frames differ."""

    def close(self) -> None:
        """Let go of the device."""
