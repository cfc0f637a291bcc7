"""Designs as plain Verilog-2005."""

import re
import textwrap
from importlib.metadata import version

from amaranth import Shape
from amaranth.back import rtlil
from amaranth.lib import wiring

from yahtzee_hdl.rules import AnyRules, HouseRules
from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import UsageError, quoted
from yahtzee_plumbing.yosys import run_yosys

from ..checks import elaborating
from .parts import Part

__all__ = ["export", "export_part", "from_rtlil", "to_verilog"]

# Yosys leaves Verilog to widen operands, lets a case's default overlap the others, and packs
# unrelated bits into one vector. Verilator warns of all three, and its warnings are fatal.
_LINT = "".join(f"/* verilator lint_off {w} */\n" for w in ("WIDTH", "CASEOVERLAP", "UNOPTFLAT"))


def to_verilog(design: wiring.Component, name: str) -> str:
    """``design`` as the module ``name``. Nested ports are joined by ``__``."""
    return from_rtlil(rtlil.convert(design, name=name, emit_src=False))


def from_rtlil(text: str, passes: str = "opt_clean -purge; write_verilog -noattr out.v") -> str:
    """RTLIL as Verilog. ``passes`` end the Yosys script, and must write ``out.v``."""
    # `proc` leaves continuous assignments, where `always @*` would stay X in Icarus until an
    # input changed.
    script = f"read_rtlil design.il; proc -norom; memory_collect\n{passes}"
    verilog = run_yosys(script, {"design.il": text}, "out.v")
    return f"/* verilator lint_save */\n{_LINT}{verilog}/* verilator lint_restore */\n"


def export(
    part: str = "handheld",
    *,
    name: str | None = None,
    rules: AnyRules | None = None,
    coach: bool = False,
    clock_hz: float | None = None,
    display: str | None = None,
) -> str:
    """The Verilog of the part of that name, made with none of the user's parts."""
    edition = Edition(HouseRules.of(rules) if rules else HouseRules(), coach)
    return export_part(Part.choose(part, edition, clock_hz=clock_hz, display=display), name)


def export_part(part: Part, name: str | None = None) -> str:
    """``part`` as the module ``name``, under a comment that says what it is."""
    name = f"yahtzee_{part.name}" if name is None else name
    if not re.fullmatch(r"[A-Za-z_]\w{0,99}", name, re.ASCII):
        raise UsageError(f"--name takes up to 100 letters, digits and _, not {quoted(name)}")
    with elaborating(f"export the {part.name}"):
        text, ports = _elaborate(part, name)
    verilog = from_rtlil(text)
    if f"module {name}(" not in verilog or name in ports:  # Yosys escapes a keyword
        raise UsageError(f"--name {name} is a word of Verilog's, or a port's name")
    return _heading(part, name, ports) + verilog


def _elaborate(part: Part, name: str) -> tuple[str, dict[str, wiring.Member]]:
    design = part.design()
    clocked = {"clk": wiring.In(1), "rst": wiring.In(1)} if part.is_clocked else {}
    ports = clocked | dict(design.signature.members)
    return rtlil.convert(design, name=name, emit_src=False), ports


def _heading(part: Part, name: str, ports: dict[str, wiring.Member]) -> str:
    edition = part.edition
    if part.display:
        clock = f"{part.clock_hz:.10g} Hz; every duration in the design depends on it"
    else:
        clock = "any" if part.is_clocked else "none; it is combinational"
    lines = [
        f"{name}, from amaranth-yahtzee {version('amaranth-yahtzee')} (MIT licence)",
        "",
        f"Part:    {part.name}{', with the coach' if edition.coach and part.display else ''}",
        *([f"Display: {part.display.name}"] if part.display else []),
        f"Rules:   {edition.rules}",
        *([f"Yours:   {', '.join(edition.own_parts)}"] if edition.own_parts else []),
        f"Clock:   {clock}",
        *textwrap.wrap(part.caution or "", 96),
        "",
        "Ports, active high unless they say otherwise:",
    ]
    for port, member in sorted(ports.items(), key=lambda item: item[1].flow == wiring.Out):
        direction = "input" if member.flow == wiring.In else "output"
        width = Shape.cast(member.shape).width
        bits = f"[{width - 1}:0]" if width > 1 else ""
        lines.append(f"  {direction:6} {bits:7}{port:15} {part.comments.get(port, '')}")
    return "".join(f"// {line}".rstrip() + "\n" for line in lines) + "\n"
