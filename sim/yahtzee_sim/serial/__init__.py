"""A serial cable: to a board's port, or to the pins of a simulated design."""
