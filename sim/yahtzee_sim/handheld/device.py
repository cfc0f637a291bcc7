"""The one small interface between front ends and a handheld, simulated or real."""

from collections.abc import Iterator, Mapping
from enum import EnumType, IntFlag
from typing import Any, NamedTuple, Protocol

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
_SEEN_S = 3 * FRAME_S  # a change tears one frame, and then two must agree
_COUNT_S = COUNT_STEPS / timebase.STEP_HZ

#: A short press, and the pause after any press: what always acts, and a third more.
PRESS_S = GAP_S = timebase.SURE_PRESS_S * 4 / 3
#: A hold that starts a new game: it is seen, its timer runs up to two beats long, and it acts.
LONG_PRESS_S = timebase.SURE_PRESS_S + timebase.NEW_GAME_S + 2 / timebase.BEAT_HZ + PRESS_S
#: The longest from a press until the LCD shows that the game is ready, with any parts that keep
#: their contracts. One entry may still be counting, and the roll may make the automatic one. A hint
#: makes up to 16 presses, and the control may take its time over each.
BUSY_S = 2 * _COUNT_S + timebase.TUMBLE_S + 16 * (REST_CLOCKS + 2) / timebase.STEP_HZ + _SEEN_S
#: The longest until the LCD shows a flash's dark half.
DARK_S = 1 / timebase.FLASH_HZ / 2 + _SEEN_S

#: Each segment's bit of a :data:`Picture`, by name.
BITS = {name: 1 << (LINES * com + seg) for name, (com, seg) in SEGMENTS.items()}


def lit_names(picture: Picture) -> frozenset[str]:
    """The names of the segments that are lit."""
    return frozenset(name for name, bit in BITS.items() if picture & bit)


def _bit(name: str) -> int:
    return 1 << list(BUTTON_PINS).index(name)


class _WithoutHint(EnumType):
    """A loop over the buttons leaves out HINT, so that it can press them all on any handheld."""

    def __iter__(cls) -> Iterator[Any]:
        members: Mapping[str, Any] = cls.__members__
        return (button for name, button in members.items() if name != "HINT")

    def __reversed__(cls) -> Iterator[Any]:
        return iter([*cls][::-1])

    def __len__(cls) -> int:
        return len(cls.__members__) - 1


class Button(IntFlag, metaclass=_WithoutHint):
    """The buttons, with the bits that they have in the gateware. Only a handheld with a coach has
    ``HINT``, so iterating and ``~`` stay among the other eleven."""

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

    def __invert__(self) -> "Button":
        return Button(sum(Button) & ~self.value)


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
