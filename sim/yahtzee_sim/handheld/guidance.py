"""What a player can do now, in one line. It is chosen by the segments that are lit.

Each line has a regular expression, which is matched against the names of those segments, joined by
spaces. The page gets the same table, so it says the same as the terminal.
"""

import re
from functools import lru_cache

from yahtzee_hdl.handheld.segments import PIPS
from yahtzee_hdl.rules import DICE

__all__ = ["ASLEEP", "GUIDANCE", "guidance", "times"]


def _lit(part: str, count: int = 1) -> str:
    """At least ``count`` lit segments have ``part`` in their name. ``+`` joins two conditions."""
    return f"(?=(.*?{re.escape(part)}){{{count}}})"


def _not(condition: str) -> str:
    return f"(?!{condition})"


_ROLL, _HOLD, _SELECT = _lit("prompt.roll"), _lit("prompt.hold"), _lit("prompt.select")
_LAST_ROLL, _GAME_OVER = _lit("prompt.enter-score"), _lit("prompt.game-over")
_IN_A_TURN, _NONE_HELD, _ONE_OPEN = _lit("rolls.1"), _not(_lit("held.")), _not(_lit("name.", 2))
# Dice are shown, and each group of pips is lit on all of them or on none.
_FIVE_ALIKE = _lit("die.") + "".join(f"({_lit(pips, DICE)}|{_not(_lit(pips))})" for pips in PIPS)
_ANOTHER_YAHTZEE = _FIVE_ALIKE + _not(_lit("name.yahtzee"))

#: The line for a blank LCD.
ASLEEP = "Asleep, and nothing is lost. Press ON or ROLL to wake it."

# The LCD does not tell the rule set, so each line is true under all of them.
_ONE_LEFT = "One category is left. SELECT scores there."
_RESTRICTED = "Five alike! The arrow stops only where they may go. SELECT scores."

#: The first row that matches applies. A front end replaces ``{new_game}`` with its own way to
#: start a game.
GUIDANCE = (
    (_GAME_OVER + _FIVE_ALIKE, "Five alike! Game over. {new_game} for a new game."),
    (_GAME_OVER, "Game over. {new_game} for a new game."),
    (_HOLD + _ROLL, "HOLD dice and ROLL again, or press ◀ or ▶ once to start scoring."),
    (_HOLD, "All the dice are held. Press ◀ or ▶ once to start scoring."),
    (_lit("prompt.joker"), "Joker! The arrow stops only where it may go. SELECT scores there."),
    (_LAST_ROLL + _ONE_OPEN, _ONE_LEFT),
    (_LAST_ROLL + _ANOTHER_YAHTZEE, _RESTRICTED),
    (_LAST_ROLL, "No rolls left. ◀ ▶ move the arrow, and SELECT scores there."),
    (_SELECT + _ROLL + _ONE_OPEN, f"{_ONE_LEFT} ROLL goes back to the dice."),
    (_SELECT + _ROLL + _ANOTHER_YAHTZEE, _RESTRICTED),
    (_SELECT + _ROLL, "◀ ▶ move the arrow, SELECT scores there. ROLL goes back to the dice."),
    # In the middle of a turn, only a hint makes one prompt flash alone.
    (_SELECT, "The coach would score at the arrow. Press SELECT to do that."),
    (_ROLL + _IN_A_TURN + _NONE_HELD, "The coach would roll all five dice. Press ROLL to do that."),
    (_ROLL + _IN_A_TURN, "The coach would roll the dice that are not held. Press ROLL to do that."),
    (_lit("prompt.bonus"), "You earned a bonus! Press ROLL to start the next turn."),
    (
        _ROLL + _ANOTHER_YAHTZEE,
        "Five alike! That turn is scored, and YAHTZEE is filled. Press ROLL.",
    ),
    (_ROLL, "Press ROLL to start the turn."),
    ("", ASLEEP),
)


def times(rolls: int) -> str:
    """How often a turn may roll, in words."""
    return f"up to {rolls} times" if rolls > 1 else "once"


@lru_cache(maxsize=1)  # the terminal asks in every frame
def guidance(lit: frozenset[str], *, new_game: str) -> str:
    """The line for the segments that are ``lit`` in the lit half of a flash."""
    names = " ".join(lit)
    return next(line for when, line in GUIDANCE if re.match(when, names)).format(new_game=new_game)
