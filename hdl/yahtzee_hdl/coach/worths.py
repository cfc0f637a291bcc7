"""The table of worths: its numbers, and where each one stands.

==== ================= =================================================================
Page Rows              The worth of
==== ================= =================================================================
0    0 to 45           each card that can follow this one; see :func:`outcome_row`
0    46 to 255         each keep of up to four dice, with one roll left
1    46 to 255         the same, with two rolls left
1    46 on, wrapping   each hand, until those keeps are written over them
==== ================= =================================================================
"""

from amaranth import Cat, Mux, Value, unsigned
from amaranth.lib import data, stream

from ..logic import one_of, tabulate
from ..rules import UPPER, Category

__all__ = [
    "ADDRESS",
    "CARD",
    "FIRST_KEEP_ROW",
    "FRACTION",
    "ROW",
    "WORTH",
    "Outcomes",
    "outcome_row",
]

FRACTION = 5  # a worth is in 32nds of a point
WORTH = unsigned(9 + FRACTION)

ROW = unsigned(8)
ADDRESS = data.StructLayout({"row": ROW, "page": 1})
FIRST_KEEP_ROW = 46

#: All that the rest of a game depends on.
CARD = data.StructLayout({"unfilled": len(Category), "has_fifty": 1, "upper": 7})

#: The worths of the cards that can follow, each with its row.
Outcomes = stream.Signature(data.StructLayout({"row": ROW, "worth": WORTH}), always_ready=True)


def outcome_row(category: Value, count: Value) -> Value:
    """The row for the card after an entry. In the upper row ``count`` dice score; elsewhere it is
    1 for the 50, and otherwise 0.

    There are eight rows to a count, which needs no multiplier. The upper categories take six of
    them, and the other eight outcomes fill the gaps.
    """
    category = Value.cast(category)
    gap = tabulate(lambda pair: (pair - len(UPPER) // 2) % 4, category[1:])
    lower = Cat(category[0] | count[0], 1, 1, gap)
    return Mux(one_of(category, *UPPER), Cat(category[:3], count), lower)
