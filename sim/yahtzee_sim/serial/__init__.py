"""A serial cable to a board's port."""
