// Behavioural models of the cells that a Xilinx or Intel project names.

module IBUF (input I, output O); assign O = I; endmodule
module OBUFT (input I, T, output O); assign O = T ? 1'bz : I; endmodule
module BUFG (input I, output O); assign O = I; endmodule

// These three are in the platform's own domain, which a design has only on a slow crystal.
module STARTUPE2 (output EOS); assign EOS = 1; endmodule
module BUFGCTRL #(parameter SIM_DEVICE = "") (
    input I0, I1, S0, S1, CE0, CE1, IGNORE0, IGNORE1, output O);
  assign O = I0 & S0 & CE0 | I1 & S1 & CE1;
endmodule
module FDPE #(parameter INIT = 1) (input C, CE, PRE, D, output reg Q = INIT);
  always @(posedge C or posedge PRE) Q <= PRE ? 1 : CE ? D : Q;
endmodule

module altiobuf_in #(parameter enable_bus_hold = "", number_of_channels = 1,
                     use_differential_mode = "") (input datain, output dataout);
  assign dataout = datain;
endmodule
module altiobuf_out #(parameter enable_bus_hold = "", number_of_channels = 1,
                      use_differential_mode = "", use_oe = "") (input datain, oe, output dataout);
  assign dataout = oe ? datain : 1'bz;
endmodule
// It starts at 0, whatever the FFSynchronizer that it stands for asked.
module altera_std_synchronizer_bundle #(parameter width = 1, depth = 2) (
    input clk, reset_n, input [width-1:0] din, output [width-1:0] dout);
  reg [depth*width-1:0] stages = 0;
  always @(posedge clk) stages <= reset_n ? {stages, din} : 0;
  assign dout = stages[depth*width-1 -: width];
endmodule
module altera_std_synchronizer #(parameter depth = 2) (input clk, reset_n, din, output dout);
  altera_std_synchronizer_bundle #(1, depth) one (clk, reset_n, din, dout);
endmodule
