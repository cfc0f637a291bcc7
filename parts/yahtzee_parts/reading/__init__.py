"""From a user's Verilog or Amaranth to a network of LUTs."""
