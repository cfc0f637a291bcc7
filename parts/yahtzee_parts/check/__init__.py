"""A judge for each part. ``yahtzee check`` asks them about yours, and the tests about ours."""
