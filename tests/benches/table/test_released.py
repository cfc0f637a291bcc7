"""What the releases played and kept comes out the same now.

`table-matches.json` was recorded from the first release's gateware, by typing at random and keeping
the keys that changed its screen. Five faces and a colon are the dice that the next key rolled.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.hdl.table.seat import DOWN, FIRE, HURRY, LEFT, RIGHT, UP
from tests.needs import needs, slow
from yahtzee_sim.table.kept import KeptMatch

pytestmark = needs("compiled")

RELEASED = Path(__file__).parents[2] / "released"
MATCHES = json.loads((RELEASED / "55f8e42/table-matches.json").read_text("utf-8"))
PROMPT_ROW = 19  # it names the moves that have been added since
KEYS = str.maketrans({"↑": UP, "↓": DOWN, "←": LEFT, "→": RIGHT, "⏎": FIRE, "⌫": "\x7f", "␣": " "})


@pytest.mark.parametrize(
    "rules", [rules if rules == "classic" else slow(rules) for rules in MATCHES]
)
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


def test_a_kept_match_opens_with_its_card_dice_and_marks(sit, state_folder):
    (folder := state_folder / "amaranth-yahtzee").mkdir()
    shutil.copy(RELEASED / "cdc7b8f/table-classic.json", folder)
    seat = sit(seed=7)
    kept = KeptMatch(seat.table)
    kept.resume()
    seat.type("")
    then = (RELEASED / "cdc7b8f/table-classic.txt").read_text("utf-8").splitlines()
    now = [row.rstrip() for row in seat.rows]
    del then[PROMPT_ROW], now[PROMPT_ROW]
    assert now == then
    assert not kept.notices
