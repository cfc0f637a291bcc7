"""Digilent Arty A7-35T: an Artix-7 at 100 MHz."""

from amaranth_boards.arty_a7 import ArtyA7_35Platform

from ..programmers import OpenFpgaLoader
from .bare import declared_board

BOARD = declared_board(
    ArtyA7_35Platform,
    name="arty-a7",
    title="Arty A7-35T",
    programmer=OpenFpgaLoader("arty_a7_35t"),
    notes=["For the A7-100T, name amaranth_boards.arty_a7:ArtyA7_100Platform."],
)
