"""Designs as plain Verilog-2005."""

import re
import textwrap
from importlib.metadata import version
from typing import Any

from amaranth import Shape
from amaranth.back import rtlil
from amaranth.lib import wiring

from yahtzee_plumbing.errors import UsageError, quoted
from yahtzee_plumbing.yosys import run_yosys

from ..checks import elaborating
from .parts import PARTS, Part

__all__ = ["PARTS", "export", "export_part", "to_verilog"]

# Yosys leaves Verilog to widen operands, lets a case's default overlap the others, and packs
# unrelated bits into one vector. Verilator warns of all three, and its warnings are fatal.
_LINT = "".join(f"/* verilator lint_off {w} */\n" for w in ("WIDTH", "CASEOVERLAP", "UNOPTFLAT"))

#: For the comment at the top of an export.
_MEANINGS = {
    "rst": "synchronous; registers also start from their initial values",
    "btn_roll": "each button is high while pressed; it may be asynchronous and bounce",
    "btn_hold": "bit 0 is the left die",
    "btn_contrast": "each press lightens the glass a step, and the eighth starts again",
    "com_oe": "0 releases that common, to the half supply of its two resistors",
    "rx": "serial, 115,200 baud, 8N1; tie it high if it is not used",
    "scl_oe": "1 pulls the line low: assign scl = scl_oe ? 1'b0 : 1'bz;",
    "sda_oe": "assign sda = sda_oe ? 1'b0 : 1'bz;",
    "sda_i": "assign sda_i = sda;",
    "red": "640 by 480 at 60 Hz; bit 1 weighs twice as much as bit 0",
    "hsync": "both syncs are low in their pulses",
    "tmds": "three DVI symbols a pixel, lane 0 lowest; send bit 0 first",
    "joystick": "up, down, left, right and fire, from bit 0; high while pressed",
    "mute": "each press turns the sound off or on",
    "sound": "a square wave",
    "dice": "3 bits a die, 1 to 6, the left die lowest",
    "category": "0 to 12, in the arrow's order",
    "unfilled": "a bit for each open category",
    "has_fifty": "YAHTZEE holds 50",
    "points": "meaningful where allowed",
    "joker": "the dice qualify for the Joker",
    "bonus": "entering them earns the 100",
    "start": "high for one clock; the other inputs stay until done",
    "upper": "the upper sum, 0 to 105",
    "rolls": "those used, 1 to 3",
    "done": "low from start until the answer stands",
    "keep": "bit 0 is the left die; all five means: enter category",
}


def to_verilog(design: wiring.Component, name: str) -> str:
    """``design`` as the module ``name``. Nested ports are joined by ``__``."""
    return _from_rtlil(rtlil.convert(design, name=name, emit_src=False))


def _from_rtlil(text: str) -> str:
    # `proc` leaves continuous assignments, where `always @*` would stay X in Icarus until an
    # input changed.
    script = "read_rtlil design.il; proc -norom; memory_collect; opt_clean -purge\n"
    script += "write_verilog -noattr out.v"
    verilog = run_yosys(script, {"design.il": text}, "out.v")
    return f"/* verilator lint_save */\n{_LINT}{verilog}/* verilator lint_restore */\n"


def export(part: str = "handheld", *, name: str | None = None, **choices: Any) -> str:
    """The Verilog of one of ``PARTS``. ``choices`` are those of :meth:`Part.choose`."""
    return export_part(Part.choose(part, **choices), name)


def export_part(part: Part, name: str | None = None) -> str:
    """``part`` as the module ``name``, under a comment that says what it is."""
    name = f"yahtzee_{part.name}" if name is None else name
    if not re.fullmatch(r"[A-Za-z_]\w{0,99}", name, re.ASCII):
        raise UsageError(f"--name takes up to 100 letters, digits and _, not {quoted(name)}")
    with elaborating(f"export the {part.name}"):
        text, ports = _elaborate(part, name)
    verilog = _from_rtlil(text)
    if f"module {name}(" not in verilog or name in ports:  # Yosys escapes a keyword
        raise UsageError(f"--name {name} is a word of Verilog's, or a port's name")
    return _heading(part, name, ports) + verilog


def _elaborate(part: Part, name: str) -> tuple[str, dict[str, wiring.Member]]:
    design = part.design()
    clocked = {"clk": wiring.In(1), "rst": wiring.In(1)} if part.is_clocked else {}
    return rtlil.convert(design, name=name, emit_src=False), clocked | dict(
        design.signature.members
    )


def _heading(part: Part, name: str, ports: dict[str, wiring.Member]) -> str:
    if part.display:
        clock = f"{part.clock_hz:.10g} Hz; every duration in the design depends on it"
    else:
        clock = "any" if part.is_clocked else "none; it is combinational"
    lines = [
        f"{name}, from amaranth-yahtzee {version('amaranth-yahtzee')} (MIT licence)",
        "",
        f"Part:    {part.name}{', with the coach' if part.coach and part.display else ''}",
        *([f"Display: {part.display.name}"] if part.display else []),
        f"Rules:   {part.rules}",
        f"Clock:   {clock}",
        *textwrap.wrap(part.caution or "", 96),
        "",
        "Ports, active high unless they say otherwise:",
    ]
    for port, member in sorted(ports.items(), key=lambda item: item[1].flow == wiring.Out):
        direction = "input" if member.flow == wiring.In else "output"
        width = Shape.cast(member.shape).width
        bits = f"[{width - 1}:0]" if width > 1 else ""
        lines.append(f"  {direction:6} {bits:7}{port:15} {_MEANINGS.get(port, '')}")
    return "".join(f"// {line}".rstrip() + "\n" for line in lines) + "\n"
