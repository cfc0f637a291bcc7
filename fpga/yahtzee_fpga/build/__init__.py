"""From a design to a bitstream."""
