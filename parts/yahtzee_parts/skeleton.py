"""What ``yahtzee new`` writes: a part with the right ports, and the work still to do."""

import textwrap

from amaranth import Shape
from amaranth.lib.wiring import In

from .sockets import Socket

__all__ = ["skeleton"]


def skeleton(socket: Socket, *, in_verilog: bool) -> str:
    task = socket.task
    file = "FILE.v" if in_verilog else "FILE.py"
    heading = f"""\
{task.text}

Judge it:      yahtzee check {socket.name} {file}
Play with it:  yahtzee play --use {socket.name}={file}
"""
    ports = [
        (name, member.flow == In, Shape.cast(member.shape).width, socket.comments[name])
        for name, member in socket.ports.members.items()
    ]
    if not in_verilog:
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

{textwrap.indent(task.amaranth, " " * 8)}
        return m
'''

    if socket.clocked:
        ports[:0] = [("clk", True, 1, "use its rising edge"), ("rst", True, 1, "synchronous")]
    declarations, column = "", max(11, *(len(name) + 2 for name, *_ in ports))
    for name, is_input, width, comment in ports:
        direction, bits = "input" if is_input else "output", f"[{width - 1}:0]" * (width > 1)
        listed = name if name == ports[-1][0] else f"{name},"
        declarations += f"    {direction:6} wire {bits:7}{listed:{column}}// {comment}\n"
    remarks = "".join(f"// {line}".rstrip() + "\n" for line in heading.splitlines())
    return f"""\
{remarks}
module yahtzee_{socket.name} (
{declarations});
{textwrap.indent(task.verilog, " " * 4)}endmodule
"""
