"""Draws each part's ports, from its signature: ``python -m tools.ports docs/images``."""

import sys
from pathlib import Path

from amaranth import Shape
from amaranth.lib import wiring
from schemdraw import Drawing
from schemdraw.elements import Ic

from yahtzee_parts.sockets import SOCKETS

CLOCK_PIN = ">"  # Schemdraw draws a pin of this name as a clock's triangle


def pin_names(signature: wiring.Signature, flow: wiring.Flow) -> list[str]:
    """The inputs or the outputs, as Verilog would write them."""
    names = []
    for name, member in signature.members.items():
        if member.flow == flow:
            width = Shape.cast(member.shape).width
            names.append(f"{name}[{width - 1}:0]" if width > 1 else name)
    return names


def symbol(title: str, signature: wiring.Signature, *, clocked: bool) -> str:
    """An SVG of a box, with the inputs on its left and the outputs on its right."""
    inputs = pin_names(signature, wiring.In) + (["rst", CLOCK_PIN] if clocked else [])
    outputs = pin_names(signature, wiring.Out)

    box = Ic(edgepadW=3.5, edgepadH=0.4, lsize=10).fill("#eef4fa")
    box.side("L", spacing=0.45, pad=0.4, label_size=10)
    box.side("R", spacing=0.45, pad=0.4, label_size=10)
    for name in reversed(inputs):  # Schemdraw counts pins from the bottom
        box.pin("L", name)
    for name in reversed(outputs):
        box.pin("R", name)

    drawing = Drawing(canvas="svg", show=False)
    drawing.config(font="monospace", fontsize=12, lw=1, bgcolor="white", margin=0.3)
    drawing.add(box.label(title, loc="top"))
    return f"{drawing.get_imagedata('svg').decode()}\n"


def port_pictures() -> dict[str, str]:
    """Each file's name and its SVG."""
    return {
        f"tour-ports-{name}.svg": symbol(name, socket.ports, clocked=socket.clocked)
        for name, socket in SOCKETS.items()
    }


if __name__ == "__main__":
    for name, svg in port_pictures().items():
        Path(sys.argv[1], name).write_text(svg, encoding="utf-8")
