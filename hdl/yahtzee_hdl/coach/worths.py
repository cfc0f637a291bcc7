"""The table of worths. A worth is an expected value: the points still to come, on average.

==== ================= =================================================================
Page Rows              The worth of
==== ================= =================================================================
0    0 to 45           each card that can follow this one; see :func:`outcome_row`
0    46 to 255         each keep of up to four dice, with one roll left; see keeps.py
1    46 to 255         the same, with two rolls left
1    46 on, wrapping   each hand, until those keeps are written over them
==== ================= =================================================================
"""

from amaranth import Cat, Mux, Value, unsigned
from amaranth.lib import data, stream

from ..logic import one_of, tabulate
from ..rules import UPPER, Category

__all__ = ["CARD", "FRACTION", "ROW", "WORTH", "WORTH_ADDRESS", "Outcomes", "outcome_row"]

FRACTION = 5  # a worth is in 32nds of a point
WORTH = unsigned(9 + FRACTION)

ROW = unsigned(8)
WORTH_ADDRESS = data.StructLayout({"row": ROW, "page": 1})

#: All that the rest of a game depends on.
CARD = data.StructLayout({"unfilled": len(Category), "has_fifty": 1, "upper": 7})

#: The worths of the cards that can follow, each with its row.
Outcomes = stream.Signature(data.StructLayout({"row": ROW, "worth": WORTH}), always_ready=True)


def outcome_row(category: Value, count: Value) -> Value:
    """The row for the card after an entry. ``count`` is how many dice score in an upper category;
    elsewhere it is 1 for a Yahtzee of 50 points, and otherwise 0.

    Eight rows to a count need no multiplier, and the lower categories fill the gaps::

        count   ACES TWOS THREES FOURS FIVES SIXES
          0       0    1     2     3     4     5      6 THREE_OF_A_KIND    7 FOUR_OF_A_KIND
          1       8    9    10    11    12    13     14 FULL_HOUSE        15 SMALL_STRAIGHT
          2      16   17    18    19    20    21     22 LARGE_STRAIGHT    23 CHANCE
          3      24   25    26    27    28    29     30 YAHTZEE, with 0   31 YAHTZEE, with 50
          4      32   33    34    35    36    37
          5      40   41    42    43    44    45
    """
    category = Value.cast(category)
    gaps = dict(enumerate([6, 7, 14, 15, 22, 23, 30], start=len(UPPER)))
    upper_row = Cat(category[:3], count)
    lower_row = tabulate(lambda number: gaps.get(number, 30), category) | count[0]
    return Mux(one_of(category, *UPPER), upper_row, lower_row)
