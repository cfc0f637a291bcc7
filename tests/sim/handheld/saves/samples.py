"""Saves as version 1 wrote them. Every later release must open these."""

NEW = {
    "version": 1,
    "rules": "handheld",
    "phase": "between-turns",
    "dice": [0, 0, 0, 0, 0],
    "held": [],
    "rolls": 0,
    "open": [
        *("aces", "twos", "threes", "fours", "fives", "sixes"),
        *("three-of-a-kind", "four-of-a-kind", "full-house", "small-straight", "large-straight"),
        *("chance", "yahtzee"),
    ],
    "arrow": "aces",
    "score": 0,
    "upper": 0,
    "has_fifty": False,
    "bonus": False,
    "high_score": 0,
    "asleep": False,
}
SCORING = NEW | {
    "phase": "scoring",
    "dice": [6, 6, 6, 2, 3],
    "held": [1, 2, 3],
    "rolls": 2,
    "open": ["aces", "sixes", "chance"],
    "arrow": "sixes",
    "score": 180,
    "upper": 46,
    "has_fifty": True,
    "high_score": 176,
}
