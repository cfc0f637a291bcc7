"""Parts as a student might write them, and the checkers' verdicts."""

from yahtzee_hdl import HouseRules
from yahtzee_parts.edition import Edition
from yahtzee_parts.reading.source import read_source
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.yosys import scratch_folder

#: By the classic rules.
SCORER = """\
module my_scorer (
    input [14:0] dice, input [3:0] category, input [12:0] unfilled, input has_fifty,
    output reg [5:0] points, output allowed, output joker, output bonus
);
    function [2:0] count(input [14:0] hand, input [2:0] face);
        count = (hand[2:0] == face) + (hand[5:3] == face) + (hand[8:6] == face)
              + (hand[11:9] == face) + (hand[14:12] == face);
    endfunction

    wire [5:0] sum = dice[2:0] + dice[5:3] + dice[8:6] + dice[11:9] + dice[14:12];
    reg [6:1] has;
    reg [5:0] alike;  // a bit for each count that some face has
    integer face;
    always @* begin
        alike = 0;
        for (face = 1; face <= 6; face = face + 1) begin
            has[face] = count(dice, face) != 0;
            alike = alike | 1 << count(dice, face);
        end
        case (category)
            6: points = |alike[5:3] ? sum : 0;
            7: points = |alike[5:4] ? sum : 0;
            8: points = &alike[3:2] | alike[5] ? 25 : 0;
            9: points = &has[4:1] | &has[5:2] | &has[6:3] ? 30 : 0;
            10: points = &has[5:1] | &has[6:2] ? 40 : 0;
            11: points = sum;
            12: points = alike[5] ? 50 : 0;
            default: points = count(dice, category + 1) * (category + 1);
        endcase
    end
    assign allowed = unfilled[category];
    assign joker = 0;
    assign bonus = 0;
endmodule
"""

#: Xorshift. It has no initial value, and its reset is asynchronous.
DICE = """\
module my_dice (input clk, input rst, output [2:0] face, output valid);
    reg [31:0] state;
    wire [31:0] a = state ^ state << 13, b = a ^ a >> 17, next = b ^ b << 5;
    always @(posedge clk or posedge rst)
        if (rst) state <= 32'h2545f491;
        else state <= next;
    assign face = state[2:0];
    assign valid = face != 0 && face != 7;
endmodule
"""

#: Unlike ours, it begins each pair high, and its pins come from registers.
GLASS = """\
module my_glass (
    input clk, input rst, input [31:0] segments, input blank, input [2:0] phase, input pair_ends,
    output [1:0] common, output reg [3:0] com, output reg [3:0] com_oe, output reg [31:0] seg
);
    wire level = ~phase[0];
    assign common = phase[2:1];
    always @(posedge clk) begin
        com <= blank ? 0 : {4{level}};
        com_oe <= blank ? 15 : 1 << common;
        seg <= blank ? 0 : segments ^ {32{level}};
    end
endmodule
"""

VERILOG = {"scorer": SCORER, "dice": DICE, "glass": GLASS}


def edited(text, *edits):
    """`edits` are an old text, its new one, and so on."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def network_of(name, part):
    """`part` is a component, or Verilog."""
    if isinstance(part, str):
        with scratch_folder({"part.v": part}) as folder:
            return read_source(SOCKETS[name], folder / "part.v", HouseRules()).network
    return getattr(Edition().with_parts(**{name: part}), name)


def verdict_on(name, part, rules="handheld"):
    return SOCKETS[name].verdict_on(network_of(name, part), HouseRules.of(rules))


def write(folder, name, *edits):
    """The file of one of the parts above."""
    path = folder / f"{name}.v"
    path.write_text(edited(VERILOG[name], *edits))
    return path
