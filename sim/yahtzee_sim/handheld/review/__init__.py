"""What each move of a game cost, by an exact solver. docs/review.md describes it."""
