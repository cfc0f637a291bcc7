"""Digilent Nexys A7-100T, which was the Nexys 4 DDR: an Artix-7 at 100 MHz."""

from amaranth_boards.nexys4ddr import Nexys4DDRPlatform

from ..programmers import OpenFpgaLoader
from .bare import declared_board

BOARD = declared_board(
    Nexys4DDRPlatform,
    name="nexys-a7",
    title="Nexys A7-100T",
    programmer=OpenFpgaLoader("nexys_a7_100"),
    notes=["To start from its flash, put the jumper JP1 on QSPI."],
)
