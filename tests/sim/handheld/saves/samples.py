"""Saves as version 2 writes them. Every later release must open these."""

NEW = {
    "version": 2,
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
    "choices": [],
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
CHOICE = {
    "turn": 11,
    "rolls": 1,
    "dice": [6, 6, 6, 1, 1],
    "move": "keep 6 6",
    "best": "keep 6 6 6",
    "cost": 7.5,
    "hinted": False,
}
#: Each spoils ``CHOICE``.
WRONG_CHOICES = [
    *({"turn": 14}, {"rolls": 0}, {"dice": [6, 6, 6, 1]}, {"dice": [6, 6, 6, 1, True]}),
    *({"move": "<b>keep 6"}, {"best": ["score chance"]}, {"cost": -1}, {"cost": "7"}),
    *({"hinted": 0}, {"more": 1}),
]
