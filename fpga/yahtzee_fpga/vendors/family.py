"""The base classes of the FPGA families: all that a build needs to know about one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from amaranth import Module, Value
from amaranth.build import Attrs, Platform
from amaranth.lib import io

from ..pins import Pin
from .clocking import Divided, Pll
from .hdmi import Hdmi

__all__ = ["NAME", "Commands", "Family", "OpenFamily", "io_type"]

#: The name of the top module, and of each file that the tools make.
NAME = "yahtzee"


@dataclass
class Commands:
    """The tools' input files and commands. They hold no paths, so a build is repeatable."""

    files: dict[str, str | bytes]
    synthesize: list[str]
    place: list[str]
    pack: list[str]
    #: The platform's own last steps, such as adding a suffix for its bootloader.
    afterwards: list[list[str]]

    def add_synth_option(self, command: str, option: str) -> None:
        """Give ``option`` to that command of the Yosys script."""
        script = str(self.files[f"{NAME}.ys"])
        self.files[f"{NAME}.ys"] = script.replace(command, f"{command} {option}")


class Family(ABC):
    toolchain: str  # Amaranth's name for its tools
    divided: type[Divided] = Divided
    pll: type[Pll] | None = None
    hdmi: type[Hdmi] | None = None
    #: Whether its tools pull up unused pins. Spare LEDs would glow, so the design turns them off.
    lights_spare_leds = False

    # The suffixes of its files.
    constraints: str
    bitstream: str

    @abstractmethod
    def includes(self, platform: Platform) -> bool: ...

    @abstractmethod
    def attrs(self, pin: Pin) -> Attrs:
        """The pin's voltage and pull. Raises ``ValueError`` if the family has no such pull."""

    def pll_for(self, platform: Platform, hz: float) -> Pll:
        if self.pll is None:
            raise ValueError(f"{hz / 1e6:g} MHz needs a PLL, and none is set up for its FPGA")
        return self.pll.nearest(platform, hz)

    def is_small(self, platform: Platform) -> bool:
        """Whether the FPGA has only about a thousand logic cells."""
        return False

    def fastest_hz(self, platform: Platform) -> float:
        """A board's clock that is faster than this is divided for the game."""
        return 30e6

    def drive(self, m: Module, port: io.SingleEndedPort, value: Value) -> None:
        """Make ``port`` an output that is never released."""
        m.submodules += (buffer := io.Buffer("o", port))
        m.d.comb += buffer.o.eq(value)


class OpenFamily(Family):
    """A family that Yosys and nextpnr build for."""

    package: str  # the Python package with its nextpnr
    netlist = ".json"

    # Patterns for Yosys's cell types. Each in `luts` comes with the number of LUTs in such a cell.
    luts: tuple[tuple[str, int], ...]
    flip_flops: str
    # What nextpnr's report calls a logic cell, and a block RAM.
    logic: str
    ram: str

    @abstractmethod
    def use_oscillator(self, platform: Platform, hz: float) -> None:
        """Make the FPGA's internal oscillator the platform's default clock."""

    def adjust(self, commands: Commands, platform: Platform, clocks: Mapping[str, float]) -> None:
        """Change Amaranth's commands, for a design with these clocks."""
        return


def io_type(pin: Pin) -> str:
    return pin.standard or f"LVCMOS{round(pin.volts * 10)}"
