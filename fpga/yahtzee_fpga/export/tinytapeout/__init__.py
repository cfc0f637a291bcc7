"""The handheld as a project for Tiny Tapeout."""
