"""The games and their parts as Verilog, and their area."""
