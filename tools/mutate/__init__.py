"""Mutation testing: breaks the handheld's netlist in many small ways, for the benches to catch."""
