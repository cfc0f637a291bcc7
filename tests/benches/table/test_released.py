"""Keys that played a match in the first release play the same match now.

`released_matches.json` was recorded from that release's gateware, by typing at random and keeping
the keys that changed its screen. Five faces and a colon are the dice that the next key rolled.
"""

import json
from pathlib import Path

import pytest

from tests.hdl.table.seat import DOWN, FIRE, HURRY, LEFT, RIGHT, UP

MATCHES = json.loads(Path(__file__).with_name("released_matches.json").read_text("utf-8"))
KEYS = str.maketrans({"↑": UP, "↓": DOWN, "←": LEFT, "→": RIGHT, "⏎": FIRE, "⌫": "\x7f", "␣": " "})


@pytest.mark.parametrize("rules", MATCHES)
def test_the_same_keys_give_the_same_matches(sit, rules):
    seat = sit(rules)
    for match in MATCHES[rules]:
        for step in match["keys"].split():
            faces, _, keys = step.rpartition(":")
            if faces:
                seat.load(map(int, faces))
                keys = keys[0] + HURRY + keys[1:]
            seat.table.send(keys.translate(KEYS).encode())
            seat.wait(1000 + 200 * len(keys))  # for the keys, and not for a cheer to end
        seat.type("")
        assert seat.columns(0) == match["names"]
        assert dict(seat.card) == match["card"]
        assert seat.columns(21) == match["all_rounds"]
        assert seat.text(19).strip() == match["result"]
