"""Sipeed Tang Nano 9K: a Gowin GW1NR-9 at 27 MHz."""

from dataclasses import replace

from amaranth_boards.tang_nano_9k import TangNano9kPlatform

from ..board import Board, Pin, resource
from ..programmers import OpenFpgaLoader
from .notes import NO_PICTURE_ON_A_TANG

PLATFORM = TangNano9kPlatform()


def pins(*numbers: int) -> list[Pin]:
    """The platform has no headers. The board marks them with the FPGA's own numbers."""
    return [Pin(str(number), f"pin {number}") for number in numbers]


# These lie along one edge, on a 3.3 V bank. Pin 35 is left out, as nextpnr treats it as a clock.
# Pins 48 to 77 are left to HDMI, whose pads change the voltage setting of their bank.
EDGE = pins(25, 26, 27, 28, 29, 30, 33, 34, 40, 41, 42)

# These are on a 1.8 V bank, where the platform says 3.3 V.
LEDS = [replace(pin, volts=1.8) for pin in resource(PLATFORM, "led")]
S2, S1 = (replace(pin, volts=1.8, pull="up") for pin in resource(PLATFORM, "button"))

BOARD = Board(
    name="tang-nano-9k",
    title="Tang Nano 9K",
    platform=TangNano9kPlatform,
    programmer=OpenFpgaLoader("tangnano9k"),
    buttons=EDGE,
    hint=pins(39)[0],
    leds=[replace(pin, label=f"LED{n}") for n, pin in enumerate(LEDS, start=1)],
    oled=pins(31, 32),
    joystick=EDGE[:5],
    mute=EDGE[5],
    sound=EDGE[6],
    hdmi=resource(PLATFORM, "hdmi", "d", "clk"),
    own_buttons={"ROLL": replace(S1, label="S1"), "SELECT": replace(S2, label="S2")},
    notes=[
        NO_PICTURE_ON_A_TANG,
        "Pins 79 to 86 are on a 1.8 V bank: wire nothing to them.",
        "Leave the LCD's flat connector empty: it shares pins from 31 up.",
        "With the coach, leave the card slot empty too: it shares pin 39.",
    ],
)
