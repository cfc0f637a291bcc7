"""What differs between the families of FPGA. Each family has one file."""

import pkgutil
from contextlib import suppress

from amaranth.build import Platform, ResourceError

from yahtzee_plumbing.errors import UsageError

from ..board import Board
from .ecp5 import Ecp5
from .family import OpenFamily
from .gowin import Gowin
from .ice40 import Ice40
from .intel import Intel
from .proprietary import ProprietaryFamily
from .xilinx import Xilinx

__all__ = ["AnyFamily", "family_of", "open_platform"]

AnyFamily = OpenFamily | ProprietaryFamily
FAMILIES: tuple[AnyFamily, ...] = (Ice40(), Ecp5(), Gowin(), Xilinx(), Intel())


def family_of(platform: Platform) -> AnyFamily:
    name = type(platform).__name__
    others = "for other tools, see `yahtzee export verilog --display`"
    family = next((each for each in FAMILIES if each.includes(platform)), None)
    if family is None:
        raise UsageError(f"{name} is not an iCE40, ECP5, Gowin, Xilinx or Intel platform\n{others}")
    if platform.toolchain != family.toolchain:
        raise UsageError(f"{name} asks for {platform.toolchain}, not {family.toolchain}\n{others}")
    return family


def open_platform(board: Board) -> Platform:
    """A new instance of the board's platform, set to the board's clock."""
    name = board.platform
    try:
        platform: Platform = (pkgutil.resolve_name(name) if isinstance(name, str) else name)()
    except Exception as error:  # it runs the user's code
        shown = getattr(name, "__name__", name)
        raise UsageError(f"cannot load the platform {shown}: {error}") from None
    family = family_of(platform)
    if board.oscillator_hz:
        if not isinstance(family, OpenFamily):
            raise UsageError(f"oscillator_hz is not set up for {family.toolchain}'s FPGAs")
        family.use_oscillator(platform, board.oscillator_hz)
    with suppress(AttributeError, ResourceError):
        if platform.default_clk_frequency:
            return platform
    raise UsageError(
        f"the {board.title}'s platform has no default clock of a known frequency\n"
        "give it one, or set oscillator_hz in a board file"
    )
