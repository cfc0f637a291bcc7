"""Intel, or Altera, through Quartus."""

import re
from collections.abc import Callable, Mapping

from amaranth.build import Attrs, Platform
from amaranth.vendor import AlteraPlatform

from ..pins import Pin
from .clocking import DIVIDED_CLOCK
from .family import NAME
from .proprietary import ProprietaryFamily, Results, figures

__all__ = ["Intel"]


class Intel(ProprietaryFamily):
    toolchain, templates = "Quartus", "quartus_file_templates"
    constraints, timing_constraints, bitstream = ".qsf", ".sdc", ".sof"
    lights_spare_leds = True

    def includes(self, platform: Platform) -> bool:
        return isinstance(platform, AlteraPlatform)

    def attrs(self, pin: Pin) -> Attrs:
        if pin.pull == "down":
            raise ValueError(f"{pin.label} asks for a pull-down, and an Intel FPGA has none")
        standard = pin.standard or ("3.3-V LVTTL" if pin.volts == 3.3 else f"{pin.volts} V")
        pull = {"WEAK_PULL_UP_RESISTOR": "ON"} if pin.pull == "up" else {}
        return Attrs(IO_STANDARD=standard, **pull)

    def generated_clock(self, platform: Platform, ratio: int) -> str:
        source = f"[get_ports {platform.default_clk}_0__io]"
        output = f"[get_registers *|{DIVIDED_CLOCK}]"
        return f"create_generated_clock -name game -source {source} -divide_by {ratio} {output}"

    def adjust_project(self, files: dict[str, str], platform: Platform) -> None:
        settings = [f"SDC_FILE {NAME}.sdc"]
        if platform.device.startswith("10M"):  # a MAX 10 needs this to initialise its memories
            settings.append('INTERNAL_FLASH_UPDATE_MODE "SINGLE IMAGE WITH ERAM"')
        files[f"{NAME}.qsf"] += "".join(f"set_global_assignment -name {s}\n" for s in settings)
        files[f"{NAME}.sdc"] += "derive_clock_uncertainty\n"
        files[f"{NAME}.qpf"] = f'PROJECT_REVISION = "{NAME}"\n'  # to open it in Quartus's window

    def results(self, read: Callable[[str], str], clocks_ns: Mapping[str, float]) -> Results:
        fit, number = read(".fit.summary"), r"([\d,]+)"
        logic = r"(?:Total logic elements|Logic utilization \(in ALMs\))"
        # The reports give each clock once for each temperature. We keep the worst figure.
        slacks = re.findall(r"(Setup|Hold) '(\w+)'\s+Slack : (-?[\d.]+)", read(".sta.summary"))
        timed = {name for kind, name, _ in slacks if kind == "Setup"}
        fmax = re.findall(r"; [\d.]+ MHz +; ([\d.]+) MHz +; (\w+) ", read(".sta.rpt"))
        return Results(
            luts=figures(f"Total combinational functions : {number}", fit)[0],
            flip_flops=figures(f"Total registers : {number}", fit)[0],
            logic_cells=figures(f"{logic} : {number} / {number}", fit),
            block_rams=figures(rf"; (?:M9Ks|M10K blocks) +; {number} / {number}", read(".fit.rpt")),
            slacks={name: min(float(ns) for _, n, ns in slacks if n == name) for name in timed},
            fmax_mhz={name: min(float(f) for f, n in fmax if n == name) for _, name in fmax},
        )
