"""Digilent Arty A7: an Artix-7 35T or 100T at 100 MHz."""

from amaranth_boards.arty_a7 import ArtyA7_35Platform, ArtyA7_100Platform

from ..programmers import OpenFpgaLoader
from .bare import declared_board

BOARD = declared_board(
    ArtyA7_35Platform,
    name="arty-a7",
    title="Arty A7-35T",
    programmer=OpenFpgaLoader("arty_a7_35t"),
    notes=["For the A7-100T, name arty-a7-100t."],
)
BOARD_100T = declared_board(
    ArtyA7_100Platform,
    name="arty-a7-100t",
    title="Arty A7-100T",
    programmer=OpenFpgaLoader("arty_a7_100t"),
)
