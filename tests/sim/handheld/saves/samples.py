"""Saves as version 3 writes them. Every later release must open these."""

from yahtzee_hdl.rules import MOST_SCORE

NEW = {
    "version": 3,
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
    "moves": [],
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
MOVE = {
    "by": "player",
    "phase": "rolled",
    "dice": [6, 6, 6, 1, 1],
    "held": [1, 2, 3],
    "rolls": 1,
    "open": ["aces", "sixes", "chance"],
    "arrow": "sixes",
    "upper": 46,
    "has_fifty": True,
}
#: Each of these values spoils its field of a save.
WRONG_FIELDS = [
    ("version", [0, 4, "1", 1.0, True]),
    ("rules", [[], None]),
    ("phase", ["napping", 3, [], {}]),
    ("dice", [[1] * 4, [1] * 6, [1, 1, 1, 1, 7], [1, 1, 1, 1, -1], [True] * 5, "11111"]),
    ("held", [[0], [6], [1, 1], [1.0], [True], [[1]], 1]),
    ("rolls", [4, -1, 1.0, "1", True, None]),
    ("open", [["aces", "aces"], ["ones"], "aces", {"aces": 1}]),
    ("score", [MOST_SCORE + 1, 10**30]),
    ("upper", [106]),
    ("high_score", [MOST_SCORE + 1, -1]),
    ("asleep", [0, 1, "no"]),
]
#: Each spoils ``CHOICE``.
WRONG_CHOICES = [
    *({"turn": 14}, {"rolls": 4}, {"dice": [6, 6, 6, 1]}, {"dice": [6, 6, 6, 1, True]}),
    *({"move": "<b>keep 6"}, {"best": ["score chance"]}, {"cost": -1}, {"cost": "7"}),
    *({"hinted": 0}, {"more": 1}),
]


def in_version(version, save):
    """``save`` as that version had it."""
    later = ("choices", "moves")[version - 1 :]
    return {key: value for key, value in save.items() if key not in later} | {"version": version}
