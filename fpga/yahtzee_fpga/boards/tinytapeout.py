"""A project on Tiny Tapeout's shared chip, which comes back on a demo board."""

from ..board import Pin
from ..design.chip import Chip


def _bank(name: str) -> list[Pin]:
    """A pin's label is its name in Tiny Tapeout's pinouts."""
    return [Pin(f"{name}{bit}", f"{name}[{bit}]") for bit in range(8)]


#: Inputs, outputs, and pins that can be either.
UI, UO, UIO = _bank("ui"), _bank("uo"), _bank("uio")

# The serial port and the Tiny VGA Pmod are on the pins that Tiny Tapeout recommends.
BOARD = Chip(
    name="tinytapeout",
    title="Tiny Tapeout chip",
    maker="Tiny Tapeout",
    tiles={"serial": "1x2", "vga": "2x2"},
    pin_count=len(UI + UO + UIO),
    buttons=UI[:3] + UI[4:] + UIO[4:],
    uart=[UI[3], UO[4]],
    second_tx=UIO[1],
    vga=UO,
    notes=["The chip is ready to submit. It has not been laid out, and is not on silicon."],
)
