"""What differs between the families of FPGA, a file each."""

from amaranth.build import Platform

from yahtzee_plumbing.errors import UsageError

from .ecp5 import Ecp5
from .family import Family
from .gowin import Gowin
from .ice40 import Ice40

__all__ = ["family_of"]


def family_of(platform: Platform) -> Family:
    name = type(platform).__name__
    family = next((each for each in (Ice40(), Ecp5(), Gowin()) if each.includes(platform)), None)
    if family is None:
        raise UsageError(
            f"{name} is not an iCE40, ECP5 or Gowin platform\n"
            "for another maker's tools, see `yahtzee export verilog --display`"
        )
    if platform.toolchain != family.toolchain:
        raise UsageError(f"{name} asks for {platform.toolchain}, not the open {family.toolchain}")
    return family
