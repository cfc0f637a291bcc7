"""What a player can do now, in one line, read off the prompts that flash on the LCD.

It is data, so that the page can embed it and say the same as the terminal.
"""

from collections.abc import Collection

__all__ = ["ASLEEP", "GUIDANCE", "guidance"]

#: The line for a blank LCD.
ASLEEP = "Asleep, and nothing is lost. Press ON or ROLL to wake it."

_ROLL, _HOLD, _SELECT = "prompt.roll", "prompt.hold", "prompt.select"

#: Segments and their line. The first row whose segments are all lit applies. A front end puts its
#: own way of starting a game in place of ``{new_game}``.
GUIDANCE = (
    (("prompt.game-over",), "Game over. {new_game} for a new game."),
    ((_HOLD, _ROLL), "HOLD dice and ROLL again, or press ◀ or ▶ once to start scoring."),
    ((_HOLD,), "All the dice are held. Press ◀ or ▶ once to start scoring."),
    (("prompt.joker",), "Joker! ◀ ▶ move the arrow to where it may go. SELECT scores there."),
    (("prompt.enter-score",), "No rolls left. ◀ ▶ move the arrow, and SELECT scores there."),
    ((_SELECT, _ROLL), "◀ ▶ move the arrow, SELECT scores there. ROLL goes back to the dice."),
    # In the middle of a turn, a lone prompt is a hint.
    ((_SELECT,), "The coach would score at the arrow. Press SELECT to do that."),
    ((_ROLL, "rolls.1"), "The coach would roll the dice that are not held. Press ROLL to do that."),
    (("prompt.bonus",), "You earned a bonus! Press ROLL to start the next turn."),
    ((_ROLL,), "Press ROLL to start the turn."),
)


def guidance(lit: Collection[str], *, new_game: str) -> str:
    """The line for the segments that are ``lit`` in the lit half of a flash."""
    lines = (line for needed, line in GUIDANCE if all(segment in lit for segment in needed))
    return next(lines, ASLEEP).format(new_game=new_game)
