"""Radiona ULX3S, version 2 or later: an ECP5 at 25 MHz."""

from dataclasses import replace

from amaranth_boards.ulx3s import ULX3S_12F_Platform, ULX3S_85F_Platform

from ..board import Board, Pin, connector, resource
from ..programmers import OpenFpgaLoader

PLATFORM = ULX3S_12F_Platform()
GPIO = connector(PLATFORM, "gpio")
GP = [replace(pin, label=f"GP{n}") for n, pin in enumerate(GPIO[0::2])]
GN = [replace(pin, label=f"GN{n}") for n, pin in enumerate(GPIO[1::2])]


def pairs(first: int, last: int) -> list[Pin]:
    return [row[n] for n in range(first, last + 1) for row in (GP, GN)]


LABELS = ("FIRE1", "FIRE2", "UP", "DOWN", "LEFT", "RIGHT")
FIRE1, FIRE2, UP, DOWN, LEFT, RIGHT = (
    replace(pin, label=label)
    for label, pin in zip(LABELS, resource(PLATFORM, "button"), strict=True)
)

# Pairs 11 to 13 also go to the ESP32, so we leave them free. Pairs 14 to 17 also go to the ADC, so
# we put only switches on them.
BOARD_12F = Board(
    name="ulx3s-12f",
    title="ULX3S 12F",
    platform=ULX3S_12F_Platform,
    programmer=OpenFpgaLoader("ulx3s"),
    buttons=[*pairs(14, 18), GP[19]],
    hint=GN[19],
    leds=[replace(pin, label=f"D{n}") for n, pin in enumerate(resource(PLATFORM, "led"))],
    oled=[Pin("P4", "OLED1 SCL"), Pin("P3", "OLED1 SDA")],
    glass=pairs(26, 27) + pairs(0, 10) + pairs(21, 25),
    contrast=GP[20],
    joystick=[*pairs(14, 15), GP[16]],
    mute=GN[16],
    sound=GP[18],
    vga=GN[3::-1] + GP[3::-1],  # the inner row of holes is an angled socket's top row
    hdmi=resource(PLATFORM, "hdmi", "d", "clk"),
    own_buttons={
        "ROLL": FIRE1,
        "SELECT": FIRE2,
        "LEFT": LEFT,
        "RIGHT": RIGHT,
        "NEW GAME": DOWN,
        "HIGH SCORE": UP,
    },
    own_joystick={
        "UP": UP,
        "DOWN": DOWN,
        "LEFT": LEFT,
        "RIGHT": RIGHT,
        "FIRE": FIRE1,
        "MUTE": FIRE2,
    },
    # One low bit of each 4-bit DAC is loud enough for earphones.
    own_sound=[
        replace(resource(PLATFORM, "audio", side[0])[1], label=f"jack, {side}")
        for side in ("left", "right")
    ],
    # The ESP32 starts its boot loader if its GPIO0 is low. That pin is L2 up to version 3.0 of the
    # board, and F1 from 3.1.6. Both go to the ESP32 on every version, so neither may be driven.
    pulled_up=[Pin("L2", "ESP32"), Pin("F1", "ESP32")],
    notes=[
        "GP and GN are as on angled sockets on top; upright pins on top swap the two rows.",
        "J2 has 5 V beside pair 27: keep it away from every pin.",
        "From version 3.1, the header OLED1 is marked LCD1.",
    ],
)

BOARD_85F = replace(BOARD_12F, name="ulx3s-85f", title="ULX3S 85F", platform=ULX3S_85F_Platform)
