"""Keys and looks that the table game's tests share."""

import json
from pathlib import Path

from tests.hdl.table.seat import FIRE, LEFT
from yahtzee_hdl.table.looks import LOOKS

NOVICE, EXPERT = LEFT, LEFT * 2
KEEP_ALL = "12345r"

#: A save of version 1, and what it showed when it was made. No release may change either.
FIXTURE = Path(__file__).with_name("match-v1.json")
FIXTURE_LOG = json.loads(FIXTURE.read_text())["log"]


def set_up(*seats, rounds=1):
    """The keys from the title to the first roll."""
    return FIRE.join(["", "", str(len(seats)), *seats, str(rounds), ""])


def rows_of(machine):
    return ["".join(map(LOOKS.ascii, row)) for row in machine.characters]


def line(rows, label):
    """The words after `label`, in the row that starts with it."""
    (row,) = (row.strip() for row in rows if row.strip().startswith(label))
    return row.removeprefix(label).split()


def dice(rows):
    """The faces, by counting pips."""
    return tuple(
        sum(row[left : left + 3].count("o") for row in rows[20:23]) for left in range(2, 32, 6)
    )
