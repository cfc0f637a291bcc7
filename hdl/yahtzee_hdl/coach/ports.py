"""What a game asks of a coach, and the answer."""

from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..rules import DICE, HAND, MOST_ROLLS, Category

__all__ = ["CoachPort"]

#: A coach, seen from the coach. ``start`` is high for one clock, and the other inputs stay until
#: ``done``. ``done`` is low from that clock's edge until the answer stands, and then high, with the
#: answer, until the next ``start``. It is low after a reset.
CoachPort = wiring.Signature(
    {
        "start": In(1),
        "prepare": In(1),  # between questions: the next will be about this card. It may be ignored
        "unfilled": In(len(Category)),  # a bit for each open category; at least one
        "upper": In(7),  # the upper sum without its bonus: 0 to 105
        "has_fifty": In(1),
        "dice": In(HAND),
        "rolls": In(range(MOST_ROLLS + 1)),  # those used: 1 to 3
        "novice": In(1),  # asks for the best of this turn alone
        "done": Out(1),
        "keep": Out(DICE),  # bit 0 is the left die; all five means: enter ``category``
        "category": Out(Category),
    }
)
