`include "categories.vh"
module top (
    input  wire [14:0] dice,
    input  wire [3:0]  category,
    input  wire [12:0] unfilled,
    input  wire        has_fifty,
    output reg  [5:0]  points,
    output wire        allowed,
    output wire        joker,
    output wire        bonus
);
    wire [17:0] counts;
    wire [5:0] seen, pair, triple, quad, five;
    genvar f;
    generate
        for (f = 0; f < 6; f = f + 1) begin : each
            face_counter #(.FACE(f + 1)) counter (.hand(dice), .count(counts[3*f +: 3]));
            assign seen[f] = counts[3*f +: 3] > 0;
            assign pair[f] = counts[3*f +: 3] == 2;
            assign triple[f] = counts[3*f +: 3] >= 3;
            assign quad[f] = counts[3*f +: 3] >= 4;
            assign five[f] = counts[3*f +: 3] == 5;
        end
    endgenerate
    wire [5:0] sum = dice[2:0] + dice[5:3] + dice[8:6] + dice[11:9] + dice[14:12];

    reg [1:0] straights [0:63];  // bit 0: small; bit 1: large
    initial $readmemh("straights.hex", straights);
    wire [1:0] straight = straights[seen];

    always @* case (category)
        `THREE_KIND: points <= |triple ? sum : 0;
        `FOUR_KIND: points <= |quad ? sum : 0;
        `FULL_HOUSE: points <= (|triple && |pair) || (|five) ? 25 : 0;
        `SMALL: points <= straight[0] ? 30 : 0;
        `LARGE: points <= straight[1] ? 40 : 0;
        `CHANCE: points <= sum;
        `YAHTZEE: points <= |five ? 50 : 0;
        default: points <= counts[3*category +: 3] * (category + 1);
    endcase
    assign {allowed, joker, bonus} = {unfilled[category], 2'b00};
endmodule
