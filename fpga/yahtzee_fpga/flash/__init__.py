"""From a bitstream onto a board."""
