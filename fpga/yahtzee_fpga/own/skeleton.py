"""What ``yahtzee new`` writes: a part with the right ports, and the work still to do."""

import textwrap
from typing import NamedTuple

from amaranth import Shape
from amaranth.lib.wiring import In

from .sockets import Socket

__all__ = ["skeleton"]


class Task(NamedTuple):
    """What the part must do, and a first attempt in each language."""

    text: str
    amaranth: str
    verilog: str


_TASKS = {
    "scorer": Task(
        """\
What five dice are worth in one category. It has no clock.

The categories are 0 to 5 for aces to sixes, 6 three of a kind, 7 four of a kind, 8 full house,
9 small straight, 10 large straight, 11 chance and 12 Yahtzee. Only five alike are ever kept out
of an open category, make a Joker or earn the bonus, and by `--rules classic` not even they.""",
        """\
dice = [self.dice.word_select(index, 3) for index in range(5)]

m.d.comb += self.allowed.eq(self.unfilled.bit_select(self.category, 1))
with m.Switch(self.category):
    with m.Case(11):  # chance
        m.d.comb += self.points.eq(sum(dice))
    # To do: the other twelve categories.
""",
        """\
wire [2:0] d0 = dice[2:0], d1 = dice[5:3], d2 = dice[8:6], d3 = dice[11:9], d4 = dice[14:12];
reg [5:0] scored;

always @* begin
    case (category)
        4'd11: scored = d0 + d1 + d2 + d3 + d4;  // chance
        // To do: the other twelve categories.
        default: scored = 0;
    endcase
end

assign points = scored;
assign allowed = unfilled[category];
assign joker = 0;
assign bonus = 0;
""",
    ),
    "dice": Task(
        """\
A supply of faces. Each must be as likely as any other, whatever came before it.

It runs on every clock, so the moment of a press picks the roll. It need not have a face at every
clock, but must have one in 32 on average.""",
        """\
# To do: a counter is fair to each face, but one face gives the next away.
count = Signal(3, init=1)
m.d.sync += count.eq(count + 1)
with m.If(count == 6):
    m.d.sync += count.eq(1)

m.d.comb += [self.face.eq(count), self.valid.eq(1)]
""",
        """\
// To do: a counter is fair to each face, but one face gives the next away.
reg [2:0] count = 1;
always @(posedge clk)
    if (rst || count == 6) count <= 1;
    else count <= count + 1;

assign face = count;
assign valid = 1;
""",
    ),
    "glass": Task(
        """\
A driver for LCD glass of 4 commons by 32 segment lines, at 1/2 bias.

A segment shows when the RMS voltage between its common and its line is high. Its mean must be 0,
as DC ruins the glass. A phase may be as short as two clocks.""",
        """\
# To do: this shows the picture, but leaves DC on the glass, and never goes blank.
m.d.comb += [
    self.common.eq(self.phase[1:]),
    self.com.eq(0),
    self.com_oe.eq(1 << self.common),
    self.seg.eq(self.segments),
]
""",
        """\
// To do: this shows the picture, but leaves DC on the glass, and never goes blank.
assign common = phase[2:1];
assign com = 4'b0000;
assign com_oe = 4'b0001 << common;
assign seg = segments;
""",
    ),
}


def skeleton(socket: Socket, *, in_verilog: bool) -> str:
    task = _TASKS[socket.name]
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
    declarations = ""
    for name, is_input, width, comment in ports:
        direction, bits = "input" if is_input else "output", f"[{width - 1}:0]" * (width > 1)
        listed = name if name == ports[-1][0] else f"{name},"
        declarations += f"    {direction:6} wire {bits:7}{listed:11}// {comment}\n"
    remarks = "".join(f"// {line}".rstrip() + "\n" for line in heading.splitlines())
    return f"""\
{remarks}
module yahtzee_{socket.name} (
{declarations});
{textwrap.indent(task.verilog, " " * 4)}endmodule
"""
