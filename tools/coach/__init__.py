"""Solves the game, fits the coach's weights, and works out how well it plays; see docs/coach.md."""
