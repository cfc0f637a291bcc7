"""The lab boards' pins, by their makers' files and not by our own or amaranth-boards'.

Digilent's are from digilent-xdc (Basys-3, Nexys-A7-100T and Arty-A7-35 master files), and Terasic's
from its golden top for the DE10-Lite. Each group is listed from its bit 0.
"""

from typing import NamedTuple


class Maker(NamedTuple):
    part: str
    clock: str
    clock_ns: int
    groups: dict[str, str]
    standard: str
    #: The groups that are lit or pressed at 0.
    low: tuple[str, ...] = ()
    standards: dict[str, str] = {}  # noqa: RUF012

    def site(self, group, bit=0):
        return self.groups[group].split()[bit]

    def sites(self, *groups):
        return [site for group in groups for site in self.groups[group].split()]


HEX = [
    "C14 E15 C15 C16 E16 D17 C17 D15",
    "C18 D18 E18 B16 A17 A18 B17 A16",
    "B20 A20 B19 A21 B21 C22 B22 A19",
    "F21 E22 E21 C19 C20 D19 E17 D22",
    "F18 E20 E19 J18 H19 F19 F20 F17",
    "J20 K20 L18 N18 M20 N19 N20 L19",
]
# fmt: off
MAKERS = {
    "basys3": Maker("xc7a35tcpg236-1", "W5", 10, {
        "sw": "V17 V16 W16 W17 W15 V15 W14", "led": "U16 E19 U19 V19 W18",
        "middle": "U18", "up": "T18", "left": "W19", "right": "T17", "down": "U17",
        "red": "G19 H19 J19 N19", "green": "J17 H17 G17 D17", "blue": "N18 L18 K18 J18",
        "hs": "P19", "vs": "R19", "rx": "B18", "tx": "A18",
    }, "LVCMOS33"),
    "nexys-a7": Maker("xc7a100tcsg324-1", "E3", 10, {
        "sw": "J15 L16 M13 R15 R17 T18 U18", "led": "H17 K15 J13 N14 R18", "reset": "C12",
        "middle": "N17", "up": "M18", "left": "P17", "right": "M17", "down": "P18",
        "strokes": "T10 R10 K16 K13 P15 T11 L18 H15", "anodes": "J17 J18 T9 J14 P14 T14 K2 U13",
        "red": "A3 B4 C5 A4", "green": "C6 A5 B6 A6", "blue": "B7 C7 D7 D8",
        "hs": "B11", "vs": "B12", "rx": "C4", "tx": "D4",
    }, "LVCMOS33", low=("strokes", "anodes", "reset")),
    "arty-a7": Maker("xc7a35ticsg324-1L", "E3", 10, {
        "sw": "A8 C11 C10 A10", "led": "H5 J5 T9 T10", "key": "D9 C9 B9 B8", "reset": "C2",
        "rx": "A9", "tx": "D10",
    }, "LVCMOS33", low=("reset",)),
    "de10-lite": Maker("10M50DAF484C7G", "P11", 20, {
        "sw": "C10 C11 D12 C12 A12 B12 A13 A14 B14 F15",
        "led": "A8 A9 A10 B10 D13 C13 E14 D14 A11 B11",
        "key": "B8 A7", "strokes": " ".join(HEX),
        "red": "AA1 V1 Y2 Y1", "green": "W1 T2 R2 R1", "blue": "P1 T1 P4 N2",
        "hs": "N3", "vs": "N1", "rx": "V10", "tx": "W10",
    }, "3.3-V LVTTL", low=("key", "strokes"), standards={"key": "3.3 V SCHMITT TRIGGER"}),
}
# fmt: on
MAKERS["arty-a7-100t"] = MAKERS["arty-a7"]._replace(part="xc7a100ticsg324-1L")
