"""An exported project's Verilog in Verilator, seen only at the pins that its maker lists."""

import re
from contextlib import contextmanager
from pathlib import Path

from tests.fpga.verilated import verilated
from yahtzee_fpga.export.project import project_for

VENDOR_CELLS = Path(__file__).with_name("vendor_cells.v")


def constraints_of(files):
    """Each port's site and its other settings, as Vivado or Quartus would read them."""
    xdc, qsf = (files.get(f"yahtzee.{kind}", "") for kind in ("xdc", "qsf"))
    found = re.findall(r'set_property (\w+) "?([^"]+?)"? \[get_ports "(\w+)"\]', xdc)
    settings = [(port, key, value) for key, value, port in found]
    settings += re.findall(r'set_instance_assignment -to "(\w+)" -name (\w+) "(.*)"', qsf)
    settings += [(p, "LOC", site) for p, site in re.findall(r'-to "(\w+)" PIN_(\w+)', qsf)]
    ports = {}
    for port, key, value in settings:
        ports.setdefault(port, {})[key.upper().replace("_", "")] = value
    return ports


class LabBoard:
    """`ports` has the top's port at each site."""

    def __init__(self, chip, ports, maker, clock_hz):
        self.chip, self.ports, self.maker, self.clock_hz = chip, ports, maker, clock_hz
        for site in maker.sites(*maker.groups.keys() & {*maker.low, "rx"}):
            if ports.get(site) in chip.levels:
                chip.set(ports[site], 1)

    def flip(self, group, bit=0):
        port = self.ports[self.maker.site(group, bit)]
        self.chip.set(port, not self.chip.levels[port])

    def press(self, group, bit=0):
        """A button goes down and up. A switch is moved."""
        for _ in range(1 if group == "sw" else 2):
            self.flip(group, bit)
            self.wait(0.14 if group == "sw" else 0.03)

    def wait(self, seconds):
        self.watch(1, round(seconds * self.clock_hz))

    def watch(self, samples, clocks_apart):
        """A function that gives a group's samples as numbers, with 1 for a stroke that is lit."""
        pin = self.chip.sample(samples, clocks_apart)

        def read(group):
            levels = (
                pin(self.ports[s]) ^ (group in self.maker.low) for s in self.maker.sites(group)
            )
            return sum(level << place for place, level in enumerate(levels))

        return read


@contextmanager
def powered(target, maker, folder):
    files = project_for(target, target.family).files
    (folder / "yahtzee.v").write_text(files["yahtzee.v"])
    top = re.search(r"(?s)module yahtzee\(.*?endmodule", files["yahtzee.v"])[0]
    ports = {settings["LOC"]: port for port, settings in constraints_of(files).items()}
    inputs, outputs = (re.findall(rf"(?m)^ *{way} (\w+);", top) for way in ("input", "output"))
    inputs.remove(clock := ports[maker.clock])
    sources = ["yahtzee.v", VENDOR_CELLS]
    with verilated(folder, sources, "yahtzee", clock=clock, inputs=inputs, outputs=outputs) as chip:
        yield LabBoard(chip, ports, maker, target.platform.default_clk_frequency)
