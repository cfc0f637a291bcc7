"""A checker for each part. ``yahtzee check`` runs them on a user's part, and the tests on ours."""
