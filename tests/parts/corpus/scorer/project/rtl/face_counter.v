`timescale 1ns / 1ps
module face_counter #(parameter FACE = 1) (input [14:0] hand, output reg [2:0] count);
    integer k;
    always @(hand) begin
        count = 0;
        for (k = 0; k < 15; k = k + 3) if (hand[k +: 3] == FACE) count = count + 1;
    end
endmodule
