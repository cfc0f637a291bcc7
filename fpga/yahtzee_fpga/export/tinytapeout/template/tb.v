`timescale 1ns / 1ps

// The chip, for test.py. The clock is made here, as one from Python would be many times slower.
module tb;
  reg clk = 0, rst_n = 0;
  reg [7:0] ui_in = 0, uio_in = 0;
  wire [7:0] uo_out, uio_out, uio_oe;
  wire tx = $tx;

  always #$half_ns clk = ~clk;

`ifdef GL_TEST
  wire VPWR = 1'b1, VGND = 1'b0;
`endif

  $top user_project (
`ifdef GL_TEST
      .VPWR(VPWR),
      .VGND(VGND),
`endif
      .clk(clk),
      .rst_n(rst_n),
      .ena(1'b1),
      .ui_in(ui_in),
      .uo_out(uo_out),
      .uio_in(uio_in),
      .uio_out(uio_out),
      .uio_oe(uio_oe)
  );

  // With the Tiny VGA Pmod.
  wire vsync = uo_out[3];
endmodule
