"""From a user's Verilog, VHDL or Amaranth to a network of LUTs."""
