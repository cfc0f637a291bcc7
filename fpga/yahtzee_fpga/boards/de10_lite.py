"""Terasic DE10-Lite: a MAX 10 at 50 MHz."""

from collections.abc import Mapping
from dataclasses import replace

from amaranth_boards.de10_lite import DE10LitePlatform

from ..board import Pin
from ..programmers import QuartusPgm
from .bare import declared_board

DECLARED = declared_board(DE10LitePlatform, name="de10-lite", title="DE10-Lite")


def with_keys(controls: Mapping[str, Pin]) -> dict[str, Pin]:
    """Its maker gives the two keys a Schmitt trigger, which the platform leaves out."""
    return {
        job: pin if pin.slide else replace(pin, standard="3.3 V SCHMITT TRIGGER")
        for job, pin in controls.items()
    }


BOARD = replace(
    DECLARED,
    programmer=QuartusPgm(),
    uart=[Pin("V10", "GPIO pin 1"), Pin("W10", "GPIO pin 2")],
    own_buttons=with_keys(DECLARED.own_buttons),
    own_joystick=with_keys(DECLARED.own_joystick),
    notes=["Its USB cable has no serial port. digits and vga need none."],
)
