"""What the handheld's parts pass to one another."""

from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from ..card import TOTAL_BITS
from ..io.glass import PHASES, SegmentPort
from ..rules import DICE, HAND, Category

__all__ = [
    "BUTTON_PINS",
    "Buttons",
    "DisplayPort",
    "EncoderPorts",
    "Expired",
    "GamePort",
    "HandheldStatus",
    "Prompts",
    "Ticks",
    "Timeouts",
    "buttons_layout",
]


class Buttons(data.Struct):
    """A bit for each button; ``hold[0]`` is under the left die. The pins, the flags and the
    serial protocol keep this order."""

    roll: 1
    hold: DICE
    left: 1
    right: 1
    select: 1
    new_game: 1
    high_score: 1


def buttons_layout(coach: bool) -> data.StructLayout:
    """:class:`Buttons`, and after them ``hint`` if there is a coach."""
    return data.StructLayout({**Buttons.as_shape().members, "hint": 1}) if coach else Buttons


#: Each button, from bit 0 up, and its port and bit on a top: ``"hold_1": ("btn_hold", 0)``.
BUTTON_PINS = {
    f"{name}_{bit + 1}" if field.width > 1 else name: (f"btn_{name}", bit)
    for name, field in buttons_layout(coach=True)
    for bit in range(field.width)
}


#: The handheld's time. Each strobe lasts one clock, and comes together with those above it.
Ticks = wiring.Signature(
    {
        "phase": Out(range(PHASES)),  # of the LCD's frame
        "phase_ends": Out(1),  # 512 Hz
        "step": Out(1),  # 256 Hz: a pair of phases ends, and the game moves
        "sample": Out(1),  # 128 Hz: the buttons are read
        "beat": Out(1),  # 8 Hz
        "flash": Out(1),  # a 2 Hz square wave, which changes only on a step
    }
)


class Expired(data.Struct):
    """The timers that have run out. The same shape carries their restarts."""

    tumble: 1
    new_game: 1
    high_score: 1
    sleep: 1


#: The game's timers, seen from the timers.
Timeouts = wiring.Signature({"restart": In(Expired), "expired": Out(Expired)})


class Prompts(data.Struct):
    """What should flash."""

    arrow: 1
    roll: 1
    hold: 1
    select: 1
    enter_score: 1
    joker: 1
    bonus: 1
    game_over: 1


class HandheldStatus(data.Struct):
    """All that the LCD shows, before it becomes segments."""

    dice: HAND
    held: DICE
    rolls: 2
    unfilled: len(Category)
    arrow: Category
    scoring: 1  # the roll value is shown
    roll_value: 6  # binary
    sub_total: 7  # binary
    score: TOTAL_BITS  # BCD
    high_score: TOTAL_BITS  # BCD
    show_high_score: 1
    prompts: Prompts
    busy: 1  # nothing flashes
    asleep: 1


#: A game, seen from the game. ``pressed`` are strobes, which come only on a step, and only while
#: ``ready``. ``upper`` and ``has_fifty`` are the part of the card that the LCD does not show.
GamePort = wiring.Signature(
    {
        "pressed": In(Buttons),
        "ready": Out(1),
        "status": Out(HandheldStatus),
        "upper": Out(7),
        "has_fifty": Out(1),
    }
)

#: The members of an encoder. What it shows may change only at the end of a ``step``, as
#: ``status`` does, or the glass would have a DC voltage across it.
EncoderPorts = wiring.Signature(
    {"status": In(HandheldStatus), "ticks": In(Ticks), "port": Out(SegmentPort)}
)

#: What the game offers a display. ``buttons`` are those that the display holds down, if it can.
DisplayPort = wiring.Signature(
    {"contents": Out(SegmentPort), "ticks": Out(Ticks), "buttons": In(len(BUTTON_PINS))}
)
