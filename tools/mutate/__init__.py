"""Mutation testing: breaks the handheld's netlist in many small ways, for testbenches to catch.

The caller brings the design and its scenarios, as ``python -m tests.tools.mutate`` does.
"""
