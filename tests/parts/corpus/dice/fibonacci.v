// The LFSR of docs/dice.md, as its words describe it.
module yahtzee_dice (input clk, input rst, output [2:0] face, output valid);
    localparam SEED = 31'h5A3C96E1;
    reg [30:0] lfsr, next;
    integer i;

    always @* begin
        next = lfsr;
        for (i = 0; i < 3; i = i + 1)
            next = {next[29:0], ~(next[30] ^ next[25] ^ next[23] ^ next[21] ^ next[16]
                                  ^ next[14] ^ next[10] ^ next[7] ^ next[5] ^ next[2])};
    end

    always @(posedge clk) begin
        if (rst) lfsr <= SEED;
        else lfsr <= next;
    end

    assign face = lfsr[2:0];
    assign valid = lfsr[2:0] >= 1 && lfsr[2:0] <= 6;
endmodule
