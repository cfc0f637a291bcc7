"""Lattice iCEstick: an iCE40 HX1K at 12 MHz."""

from dataclasses import replace

from amaranth_boards.icestick import ICEStickPlatform

from ..board import Board, connector, resource
from ..programmers import Iceprog

PLATFORM = ICEStickPlatform()
J1 = connector(PLATFORM, "j", 1, "J1")
J3 = connector(PLATFORM, "j", 3, "J3")
PMOD = connector(PLATFORM, "pmod", 0, "PMOD")

BOARD = Board(
    name="icestick",
    title="iCEstick",
    platform=ICEStickPlatform,
    programmer=Iceprog(ram=False),
    buttons=PMOD + J3[:3],
    leds=[replace(pin, label=f"D{n}") for n, pin in enumerate(resource(PLATFORM, "led"), start=1)],
    oled=J1[:2],
    notes=["GND is on PMOD pins 5 and 11, and 3.3 V on 6 and 12."],
)
