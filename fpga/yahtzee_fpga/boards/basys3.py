"""Digilent Basys 3: an Artix-7 35T at 100 MHz. amaranth-boards has no platform for it.

The pins are from Digilent's master XDC. Their polarities, and the DE10-Lite's, follow the
basics-graphics-music project.
"""

from typing import Any

from amaranth.build import Attrs, Clock, Pins, PinsN, Resource
from amaranth.vendor import XilinxPlatform
from amaranth_boards.resources import (
    Display7SegResource,
    LEDResources,
    SwitchResources,
    UARTResource,
    VGAResource,
)

from ..programmers import OpenFpgaLoader
from .bare import declared_board

CMOS = Attrs(IOSTANDARD="LVCMOS33")
CROSS = {"center": "U18", "up": "T18", "left": "W19", "right": "T17", "down": "U17"}
STROKES = {"a": "W7", "b": "W6", "c": "U8", "d": "V8", "e": "U5", "f": "V5", "g": "U7", "dp": "V7"}
SETTINGS = """
set_property CONFIG_VOLTAGE 3.3 [current_design]
set_property CFGBVS VCCO [current_design]
set_property BITSTREAM.GENERAL.COMPRESS TRUE [current_design]
set_property BITSTREAM.CONFIG.CONFIGRATE 33 [current_design]
"""


class Basys3Platform(XilinxPlatform):
    device, package, speed = "xc7a35t", "cpg236", "1"
    default_clk = "clk100"
    resources = (
        Resource("clk100", 0, Pins("W5", dir="i"), Clock(100e6), CMOS),
        *LEDResources(pins="U16 E19 U19 V19 W18", attrs=CMOS),
        *SwitchResources(pins="V17 V16 W16 W17 W15 V15 W14", attrs=CMOS),
        *(Resource(f"button_{way}", 0, Pins(site, dir="i"), CMOS) for way, site in CROSS.items()),
        Display7SegResource(0, **STROKES, invert=True, attrs=CMOS),
        Resource("display_7seg_an", 0, PinsN("U2 U4 V4 W4", dir="o"), CMOS),
        VGAResource(
            0,
            r="G19 H19 J19 N19",
            g="J17 H17 G17 D17",
            b="N18 L18 K18 J18",
            hs="P19",
            vs="R19",
            attrs=CMOS,
        ),
        UARTResource(0, rx="B18", tx="A18", attrs=CMOS),
    )
    connectors = ()

    def toolchain_prepare(self, fragment: Any, name: str, **options: Any) -> Any:
        return super().toolchain_prepare(fragment, name, add_constraints=SETTINGS, **options)


BOARD = declared_board(
    Basys3Platform,
    name="basys3",
    title="Basys 3",
    programmer=OpenFpgaLoader("basys3"),
    notes=["To start from its flash, put the jumper JP1 on QSPI."],
)
