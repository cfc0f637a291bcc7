`timescale 1ns / 1ps
// Lab 4: a wire for each count, and one big case.
module yahtzee_scorer (
    input  wire [14:0] dice,
    input  wire [3:0]  category,
    input  wire [12:0] unfilled,
    input  wire        has_fifty,
    output reg  [5:0]  points,
    output wire        allowed,
    output wire        joker,
    output wire        bonus
);
    wire [2:0] a = dice[2:0], b = dice[5:3], c = dice[8:6], d = dice[11:9], e = dice[14:12];
    wire [2:0] ones   = (a == 1) + (b == 1) + (c == 1) + (d == 1) + (e == 1);
    wire [2:0] twos   = (a == 2) + (b == 2) + (c == 2) + (d == 2) + (e == 2);
    wire [2:0] threes = (a == 3) + (b == 3) + (c == 3) + (d == 3) + (e == 3);
    wire [2:0] fours  = (a == 4) + (b == 4) + (c == 4) + (d == 4) + (e == 4);
    wire [2:0] fives  = (a == 5) + (b == 5) + (c == 5) + (d == 5) + (e == 5);
    wire [2:0] sixes  = (a == 6) + (b == 6) + (c == 6) + (d == 6) + (e == 6);
    wire [4:0] sum;
    assign sum = a + b + c + d + e;

    wire [7:0] has = 1 << ones | 1 << twos | 1 << threes | 1 << fours | 1 << fives | 1 << sixes;
    wire short_run = threes && fours && (ones && twos || twos && fives || fives && sixes);
    wire long_run = twos && threes && fours && fives && (ones || sixes);

    always @(*) begin
        case (category)
            4'd0: points = ones;
            4'd1: points = twos * 2;
            4'd2: points = threes * 3;
            4'd3: points = fours * 4;
            4'd4: points = fives * 5;
            4'd5: points = sixes * 6;
            4'd6: points = has[5:3] != 0 ? sum : 0;
            4'd7: points = has[5:4] != 0 ? sum : 0;
            4'd8: points = has[3] && has[2] || has[5] ? 25 : 0;
            4'd9: points = short_run ? 30 : 0;
            4'd10: points = long_run ? 6'd40 : 0;
            4'd11: points = sum;
            4'd12: points = has[5] ? 50 : 0;
            default: points = 0;
        endcase
    end

    assign allowed = unfilled[category];
    assign joker = 1'b0;
    assign bonus = 1'b0;
endmodule
