"""What a player can do now, in one line, read off the prompts that flash on the LCD.

It is data, so that the page can embed it and say the same as the terminal.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from yahtzee_hdl import Category
from yahtzee_hdl.handheld.segments import PIPS
from yahtzee_hdl.rules import DICE

__all__ = ["ASLEEP", "GUIDANCE", "SIGNS", "guidance", "times"]


class Sign(NamedTuple):
    """What no single segment shows: those under ``prefix`` are lit in one of ``patterns``."""

    prefix: str
    patterns: list[str]


def _pattern(segments: Iterable[str]) -> str:
    return ",".join(sorted(segments))


def _five_of(face: int) -> str:
    groups = [group for group, faces in PIPS.items() if face in faces]
    return _pattern(f"die.{die + 1}.{group}" for die in range(DICE) for group in groups)


SIGNS = {
    "five-alike": Sign("die.", [_five_of(face) for face in range(1, 7)]),
    "none-held": Sign("held.", [""]),
    "one-open": Sign("name.", [f"name.{category.label}" for category in Category]),
    "yahtzee-filled": Sign("name.yahtzee", [""]),
}

#: The line for a blank LCD.
ASLEEP = "Asleep, and nothing is lost. Press ON or ROLL to wake it."

_ROLL, _HOLD, _SELECT = "prompt.roll", "prompt.hold", "prompt.select"
_LAST_ROLL, _GAME_OVER = "prompt.enter-score", "prompt.game-over"
_YAHTZEE = ("five-alike", "yahtzee-filled")

# The LCD does not tell the rule set, so each line is true under all of them.
_ONE_LEFT = "One category is left. SELECT scores there."
_RESTRICTED = "Five alike! The arrow stops only where they may go. SELECT scores."

#: Segments or signs, and their line. The first row that the LCD shows in full applies. A front end
#: puts its own way of starting a game in place of ``{new_game}``.
GUIDANCE = (
    ((_GAME_OVER, "five-alike"), "Five alike! Game over. {new_game} for a new game."),
    ((_GAME_OVER,), "Game over. {new_game} for a new game."),
    ((_HOLD, _ROLL), "HOLD dice and ROLL again, or press ◀ or ▶ once to start scoring."),
    ((_HOLD,), "All the dice are held. Press ◀ or ▶ once to start scoring."),
    (("prompt.joker",), "Joker! The arrow stops only where it may go. SELECT scores there."),
    ((_LAST_ROLL, "one-open"), _ONE_LEFT),
    ((_LAST_ROLL, *_YAHTZEE), _RESTRICTED),
    ((_LAST_ROLL,), "No rolls left. ◀ ▶ move the arrow, and SELECT scores there."),
    ((_SELECT, _ROLL, "one-open"), f"{_ONE_LEFT} ROLL goes back to the dice."),
    ((_SELECT, _ROLL, *_YAHTZEE), _RESTRICTED),
    ((_SELECT, _ROLL), "◀ ▶ move the arrow, SELECT scores there. ROLL goes back to the dice."),
    # In the middle of a turn, a lone prompt is a hint.
    ((_SELECT,), "The coach would score at the arrow. Press SELECT to do that."),
    ((_ROLL, "rolls.1", "none-held"), "The coach would roll all five dice. Press ROLL to do that."),
    ((_ROLL, "rolls.1"), "The coach would roll the dice that are not held. Press ROLL to do that."),
    (("prompt.bonus",), "You earned a bonus! Press ROLL to start the next turn."),
    ((_ROLL, *_YAHTZEE), "Five alike! That turn is scored, and YAHTZEE is filled. Press ROLL."),
    ((_ROLL,), "Press ROLL to start the turn."),
)


def times(rolls: int) -> str:
    """How often a turn may roll, in words."""
    return f"up to {rolls} times" if rolls > 1 else "once"


def guidance(lit: Collection[str], *, new_game: str) -> str:
    """The line for the segments that are ``lit`` in the lit half of a flash."""
    shown = {*lit} | {
        name
        for name, (prefix, patterns) in SIGNS.items()
        if _pattern(segment for segment in lit if segment.startswith(prefix)) in patterns
    }
    lines = (line for needed, line in GUIDANCE if shown.issuperset(needed))
    return next(lines, ASLEEP).format(new_game=new_game)
