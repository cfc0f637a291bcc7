"""What judges gateware. No game ever asks it."""
