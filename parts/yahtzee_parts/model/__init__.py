"""The reference model: scoring and the handheld, written apart from the gateware, to judge it."""
