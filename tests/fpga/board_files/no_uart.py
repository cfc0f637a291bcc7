"""A platform that has no UART, and a file that names none."""

from yahtzee_fpga.board import Board
from yahtzee_fpga.programmers import Iceprog

BOARD = Board(
    name="bx",
    title="TinyFPGA BX",
    platform="amaranth_boards.tinyfpga_bx:TinyFPGABXPlatform",
    programmer=Iceprog(),
)
