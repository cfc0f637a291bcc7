"""The four parts that a user can write: reading one, judging it, and putting it into a game."""
