"""What ``yahtzee new`` writes: a part with the right ports, and the work still to do."""

import textwrap

from .languages import AMARANTH, VERILOG, Language
from .sockets import Socket

__all__ = ["skeleton"]


def skeleton(socket: Socket, language: Language) -> str:
    file = f"FILE{language.endings[0]}"
    heading = f"""\
{socket.task.text}

Check it:      yahtzee check {socket.name} {file}
Play with it:  yahtzee play --use {socket.name}={file}
"""
    if language is AMARANTH:
        return _in_amaranth(socket, heading)
    mark, write = ("//", _in_verilog) if language is VERILOG else ("--", _in_vhdl)
    remarks = "".join(f"{mark} {line}".rstrip() + "\n" for line in heading.splitlines())
    return f"{remarks}\n{write(socket)}"


def _in_amaranth(socket: Socket, heading: str) -> str:
    members = "".join(
        f"    {name}: {'In' if direction == 'input' else 'Out'}({width})  # {comment}\n"
        for name, direction, width, comment in socket.module_ports(with_clock=False)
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


def _in_verilog(socket: Socket) -> str:
    ports = socket.module_ports()
    declarations, column = "", max(11, *(len(port.name) + 2 for port in ports))
    for name, direction, width, comment in ports:
        bits = f"[{width - 1}:0]" if width > 1 else ""
        listed = name if name == ports[-1].name else f"{name},"
        declarations += f"    {direction:6} wire {bits:7}{listed:{column}}// {comment}\n"
    return f"""\
module yahtzee_{socket.name} (
{declarations});
{textwrap.indent(socket.task.verilog, " " * 4)}endmodule
"""


def _in_vhdl(socket: Socket) -> str:
    ports = socket.module_ports()
    declarations, column = "", max(len(port.name) for port in ports)
    for name, direction, width, comment in ports:
        kind = f"std_logic_vector({width - 1} downto 0)" if width > 1 else "std_logic"
        listed = kind if name == ports[-1].name else f"{kind};"
        mode = direction.removesuffix("put")
        declarations += f"        {name:{column}} : {mode:3} {listed:31}-- {comment}\n"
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
