"""What ``yahtzee new`` writes: a part with the right ports, and the work still to do."""

import textwrap
from typing import NamedTuple

from amaranth import Shape
from amaranth.lib.wiring import In

from .languages import AMARANTH, VERILOG, Language
from .sockets import Socket

__all__ = ["skeleton"]


class _Port(NamedTuple):
    name: str
    is_input: bool
    width: int
    comment: str


def skeleton(socket: Socket, language: Language) -> str:
    file = f"FILE{language.endings[0]}"
    heading = f"""\
{socket.task.text}

Judge it:      yahtzee check {socket.name} {file}
Play with it:  yahtzee play --use {socket.name}={file}
"""
    ports = [
        _Port(name, member.flow == In, Shape.cast(member.shape).width, socket.comments[name])
        for name, member in socket.ports.members.items()
    ]
    if language is AMARANTH:
        return _in_amaranth(socket, heading, ports)
    if socket.clocked:
        ports[:0] = (
            _Port("clk", True, 1, "use its rising edge"),
            _Port("rst", True, 1, "synchronous"),
        )
    mark, write = ("//", _in_verilog) if language is VERILOG else ("--", _in_vhdl)
    remarks = "".join(f"{mark} {line}".rstrip() + "\n" for line in heading.splitlines())
    return f"{remarks}\n{write(socket, ports)}"


def _in_amaranth(socket: Socket, heading: str, ports: list[_Port]) -> str:
    members = "".join(
        f"    {name}: {'In' if is_input else 'Out'}({width})  # {comment}\n"
        for name, is_input, width, comment in ports
    )
    return f'''\
"""{heading}"""

from amaranth import *
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out


class My{socket.name.title()}(wiring.Component):
{members}
    def elaborate(self, platform):
        m = Module()

{textwrap.indent(socket.task.amaranth, " " * 8)}
        return m
'''


def _in_verilog(socket: Socket, ports: list[_Port]) -> str:
    declarations, column = "", max(11, *(len(port.name) + 2 for port in ports))
    for name, is_input, width, comment in ports:
        direction, bits = "input" if is_input else "output", f"[{width - 1}:0]" * (width > 1)
        listed = name if name == ports[-1].name else f"{name},"
        declarations += f"    {direction:6} wire {bits:7}{listed:{column}}// {comment}\n"
    return f"""\
module yahtzee_{socket.name} (
{declarations});
{textwrap.indent(socket.task.verilog, " " * 4)}endmodule
"""


def _in_vhdl(socket: Socket, ports: list[_Port]) -> str:
    declarations, column = "", max(len(port.name) for port in ports)
    for name, is_input, width, comment in ports:
        kind = f"std_logic_vector({width - 1} downto 0)" if width > 1 else "std_logic"
        kind += ";" * (name != ports[-1].name)
        declarations += f"        {name:{column}} : {'in' if is_input else 'out':3} {kind:31}"
        declarations += f"-- {comment}\n"
    return f"""\
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity yahtzee_{socket.name} is
    port (
{declarations}    );
end entity;

architecture rtl of yahtzee_{socket.name} is
{socket.task.vhdl}end architecture;
"""
