"""The reference model: scoring and the handheld in plain Python, to compare gateware with."""
