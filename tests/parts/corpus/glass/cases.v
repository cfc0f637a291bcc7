module lcd (
    input clk, input rst, input [31:0] segments, input blank, input [2:0] phase, input pair_ends,
    output [1:0] common, output reg [3:0] com, output reg [3:0] com_oe, output reg [31:0] seg
);
    assign common = phase / 2;

    always @* begin
        case (phase[2:1])
            2'b00: com_oe = 4'b0001;
            2'b01: com_oe = 4'b0010;
            2'b10: com_oe = 4'b0100;
            2'b11: com_oe = 4'b1000;
        endcase
        if (phase[0] == 0) begin com = 4'b0000; seg = segments; end
        else if (phase[0] == 1) begin com = 4'b1111; seg = ~segments; end
        if (blank) begin com = 0; com_oe = 4'hF; seg = 0; end
    end
endmodule
