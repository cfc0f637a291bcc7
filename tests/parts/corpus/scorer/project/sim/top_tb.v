// A bench that was never finished, and does not compile.
`include "../rtl/top.v"
module top_tb;
    reg [14:0] dice; reg [3:0] category; reg [12:0] unfilled; reg has_fifty;
    wire [5:0] points; wire allowed, joker, bonus;
    top dut (dice, category, unfilled, has_fifty, points, allowed, joker, bonus);
    initial begin
        $dumpfile("top.vcd");
        dice = 15'o11111
endmodule
