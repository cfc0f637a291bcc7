"""What each move of a game cost, by an exact solver. docs/reference/review.md describes it."""
