"""AMD Xilinx, from the 7 series on, through Vivado."""

import math
import re
from collections.abc import Callable, Mapping

from amaranth import Instance, Module, Signal, Value
from amaranth.build import Attrs, Platform
from amaranth.hdl import ValueLike
from amaranth.vendor import XilinxPlatform

from ..pins import Pin
from .clocking import DIVIDED_CLOCK
from .family import NAME, io_type
from .proprietary import GeneratedClock, ProprietaryFamily, Results

__all__ = ["Xilinx"]

#: On these boards the serial port's DTR line also pulls the reset pin, through a jumper.
_RESET_BY_DTR = {"amaranth_boards.arty_a7", "amaranth_boards.arty_s7"}

#: Changes to Amaranth's script and constraints: a pattern, and what replaces it.
_CHANGES = {
    # Synthesis may rename a clock's net, and the constraint would then match nothing.
    r'(create_clock .*)get_nets ("\w+__(?:io|p)")': r"\1get_ports \2",
    # An FPGA can boot over four SPI wires only if the flash's quad bit is set, and openFPGALoader
    # does not set it. One wire always works, and compression makes up for its lower speed.
    r"(set_property BITSTREAM)\.CONFIG\.SPI_BUSWIDTH 4 (.*)": (
        r"\1.CONFIG.SPI_BUSWIDTH 1 \2\n\1.GENERAL.COMPRESS TRUE \2"
    ),
    r"(?i)-interface spix4": "-interface spix1",
}


class BufferedClock(GeneratedClock):
    def undivided(self, m: Module, platform: Platform) -> tuple[Value, ValueLike]:
        """Ignore a reset pin that DTR pulls. Otherwise, opening the port would erase the game."""
        clock, reset = super().undivided(m, platform)
        by_dtr = any(kind.__module__ in _RESET_BY_DTR for kind in type(platform).__mro__)
        return clock, 0 if by_dtr else reset

    def buffered(self, m: Module, clock: Value) -> Value:
        buffered = Signal()
        m.submodules.clock_buffer = Instance("BUFG", i_I=clock, o_O=buffered)
        return buffered


class Xilinx(ProprietaryFamily):
    toolchain, templates, divided = "Vivado", "_vivado_file_templates", BufferedClock
    constraints, timing_constraints, bitstream = ".xdc", ".xdc", ".bit"
    # Ask for block RAM. Otherwise Vivado would build the smaller memories from LUTs.
    yosys_commands = """
        setattr -set ram_style "block" t:$mem_v2 r:RD_CLK_ENABLE!=0 %i r:WR_PORTS>0 %i
        setattr -set rom_style "block" t:$mem_v2 r:RD_CLK_ENABLE!=0 %i r:WR_PORTS=0 %i
    """

    def includes(self, platform: Platform) -> bool:
        return isinstance(platform, XilinxPlatform)

    def attrs(self, pin: Pin) -> Attrs:
        pull = {} if pin.pull == "none" else {f"PULL{pin.pull.upper()}": "TRUE"}
        return Attrs(IOSTANDARD=io_type(pin), **pull)

    def generated_clock(self, platform: Platform, ratio: int) -> str:
        # Vivado adds _reg to a register's name.
        source, output = (f"[get_pins divider/{DIVIDED_CLOCK}_reg/{pin}]" for pin in "CQ")
        return f"create_generated_clock -name game -source {source} -divide_by {ratio} {output}"

    def adjust_project(self, files: dict[str, str], platform: Platform) -> None:
        for name in (f"{NAME}.tcl", f"{NAME}.xdc"):
            for pattern, replacement in _CHANGES.items():
                files[name] = re.sub(pattern, replacement, files[name])

    def results(self, read: Callable[[str], str], clocks_ns: Mapping[str, float]) -> Results:
        def used_of(kind: str) -> tuple[int | None, int | None]:
            """A row has Used, Fixed, in newer versions Prohibited, Available, and Util%."""
            row = re.search(rf"(?m)^\| {kind}\*? +\|(.*)\|", read("_utilization_place.rpt"))
            cells = row[1].split("|") if row else []
            return (math.ceil(float(cells[0])), int(cells[-2])) if row else (None, None)

        # In the table of clocks, a row has the setup slack, three more figures and the hold slack.
        table = read("_timing.rpt").partition("| Intra Clock Table")[2].partition("| Inter")[0]
        rows = re.findall(r"(?m)^ *(\w+) +(-?\d+\.\d+) +\S+\.\d+ +\d+ +\d+ +(-?\d+\.\d+) ", table)
        luts = used_of("(?:Slice|CLB) LUTs")
        return Results(
            luts=luts[0],
            flip_flops=used_of("(?:Slice|CLB) Registers")[0],
            logic_cells=luts,
            block_rams=used_of("Block RAM Tile"),
            slacks={name: min(float(setup), float(hold)) for name, setup, hold in rows},
            fmax_mhz={
                name: 1e3 / (clocks_ns[name] - float(setup))
                for name, setup, _ in rows
                if name in clocks_ns
            },
        )
