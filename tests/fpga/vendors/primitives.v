// Behavioural models of the vendor cells on the way to an HDMI socket, of which Yosys has only
// empty shells. They keep to the order of bits and the frequencies, not to latencies.
`timescale 1ps / 1ps

// Locks after eight periods of `in`. Its output then has `TIMES` periods in `OVER` of those.
module loop #(parameter TIMES = 1, OVER = 1, SKEW = 0) (
    input in, output reg out = 0, output reg locked = 0);
  real start, half;
  integer edges = 0;
  initial begin
    @(posedge in) start = $realtime;
    repeat (8) @(posedge in);
    half = ($realtime - start) / 8 * OVER / TIMES / 2;
    start = $realtime + SKEW;
    forever begin
      #(start + edges * half - $realtime) out = !out;
      edges = edges + 1;
      if (edges == 100) locked = 1;
    end
  end
endmodule

// Gowin

module rPLL #(parameter DEVICE = "", FCLKIN = "", IDIV_SEL = 0, FBDIV_SEL = 0, ODIV_SEL = 8,
              DYN_SDIV_SEL = 2) (
    input CLKIN, CLKFB, RESET, RESET_P, input [5:0] FBDSEL, IDSEL, ODSEL,
    input [3:0] PSDA, DUTYDA, FDLY, output CLKOUT, LOCK);
  loop #(FBDIV_SEL + 1, IDIV_SEL + 1) l (CLKIN & !RESET & !RESET_P, CLKOUT, LOCK);
endmodule

module CLKDIV #(parameter DIV_MODE = "2") (input HCLKIN, RESETN, CALIB, output reg CLKOUT = 0);
  localparam RATIO = DIV_MODE - "0";
  integer count = 0;
  always @(posedge HCLKIN)
    if (RESETN && !CALIB) begin
      CLKOUT <= #300 count < RATIO / 2;
      count <= (count + 1) % RATIO;
    end
endmodule

// Takes a word with PCLK, and sends it on both edges of FCLK, D0 first.
module OSER10 (input D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, PCLK, FCLK, RESET, output Q);
  reg [9:0] word = 0, unsent = 0;
  reg taken = 0, seen = 0;
  always @(posedge PCLK)
    if (!RESET) {word, taken} <= {D9, D8, D7, D6, D5, D4, D3, D2, D1, D0, !taken};
  always @(FCLK)
    if (FCLK && taken != seen) {unsent, seen} <= {word, taken};
    else unsent <= unsent >> 1;
  assign Q = unsent[0];
endmodule

module ELVDS_OBUF (input I, output O, OB); assign {O, OB} = {I, !I}; endmodule
module IBUF (input I, output O); assign O = I; endmodule
module OBUF (input I, output O); assign O = I; endmodule

// Lattice ECP5

module EHXPLLL #(parameter FEEDBK_PATH = "", CLKI_DIV = 1, CLKFB_DIV = 1, CLKOP_ENABLE = "",
                 CLKOP_DIV = 8, CLKOP_CPHASE = 0, CLKOS_ENABLE = "", CLKOS_DIV = 8,
                 CLKOS_CPHASE = 0, CLKOS2_ENABLE = "", CLKOS2_DIV = 8, CLKOS2_CPHASE = 0) (
    input CLKI, CLKFB, RST, STDBY, PHASESEL0, PHASESEL1, PLLWAKESYNC, ENCLKOP, ENCLKOS, ENCLKOS2,
    output CLKOP, CLKOS, CLKOS2, LOCK);
  wire in = CLKI & !RST & !STDBY;
  loop #(CLKFB_DIV, CLKI_DIV) p (in, CLKOP, );
  loop #(CLKFB_DIV * CLKOP_DIV, CLKI_DIV * CLKOS_DIV, 300) s (in, CLKOS, LOCK);
  if (CLKOS2_ENABLE == "ENABLED")
    loop #(CLKFB_DIV * CLKOP_DIV, CLKI_DIV * CLKOS2_DIV) s2 (in, CLKOS2, );
  always @(posedge CLKOP) #1 if (CLKFB !== 1) $fatal(1, "CLKOP does not close the loop");
endmodule

// Takes two bits with SCLK, and sends D0 while that is high and D1 while it is low.
module ODDRX1F (input D0, D1, SCLK, RST, output reg Q = 0);
  reg second = 0;
  always @(SCLK)
    if (SCLK) {second, Q} <= RST ? 2'b00 : {D1, D0};
    else Q <= second;
endmodule

module IB (input I, output O); assign O = I; endmodule
module OBZ (input I, T, output O); assign O = T ? 1'bz : I; endmodule
module FD1S3AX #(parameter GSR = "") (input CK, D, output reg Q = 0);
  always @(posedge CK) Q <= D;
endmodule
module SGSR (input CLK, GSR); endmodule
