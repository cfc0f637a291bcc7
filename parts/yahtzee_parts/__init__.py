"""The four parts that a user can write: reading one, checking it, and putting it into a game."""
