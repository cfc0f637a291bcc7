`define THREE_KIND 4'd6
`define FOUR_KIND 4'd7
`define FULL_HOUSE 4'd8
`define SMALL 4'd9
`define LARGE 4'd10
`define CHANCE 4'd11
`define YAHTZEE 4'd12
