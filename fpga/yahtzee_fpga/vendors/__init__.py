"""What differs between the families of FPGA, a file each."""

from amaranth.build import Platform

from yahtzee_plumbing.errors import UsageError

from .ecp5 import Ecp5
from .family import OpenFamily
from .gowin import Gowin
from .ice40 import Ice40
from .intel import Intel
from .proprietary import ProprietaryFamily
from .xilinx import Xilinx

__all__ = ["AnyFamily", "family_of"]

AnyFamily = OpenFamily | ProprietaryFamily
FAMILIES: tuple[AnyFamily, ...] = (Ice40(), Ecp5(), Gowin(), Xilinx(), Intel())


def family_of(platform: Platform) -> AnyFamily:
    name, others = (
        type(platform).__name__,
        "for other tools, see `yahtzee export verilog --display`",
    )
    family = next((each for each in FAMILIES if each.includes(platform)), None)
    if family is None:
        raise UsageError(f"{name} is not an iCE40, ECP5, Gowin, Xilinx or Intel platform\n{others}")
    if platform.toolchain != family.toolchain:
        raise UsageError(f"{name} asks for {platform.toolchain}, not {family.toolchain}\n{others}")
    return family
