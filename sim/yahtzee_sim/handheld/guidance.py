"""What a player can do now, in one line, read off the prompts that flash on the LCD.

It is data, so that the page can embed it and say the same as the terminal.
"""

from collections.abc import Collection

__all__ = ["ASLEEP", "GUIDANCE", "guidance"]

#: The line for a blank LCD.
ASLEEP = "Asleep, and nothing is lost. Press ON or ROLL to wake it."

#: Prompts and their line. The first row whose prompts are all lit applies. A front end puts its
#: own way of starting a game in place of ``{new_game}``.
GUIDANCE = (
    (("game-over",), "Game over. {new_game} for a new game."),
    (("hold", "roll"), "HOLD dice and ROLL again, or press ◀ or ▶ once to start scoring."),
    (("hold",), "All the dice are held. Press ◀ or ▶ once to start scoring."),
    (("joker",), "Joker! ◀ ▶ move the arrow to where it may go. SELECT scores there."),
    (("enter-score",), "No rolls left. ◀ ▶ move the arrow, and SELECT scores there."),
    (("select",), "◀ ▶ move the arrow, SELECT scores there. ROLL goes back to the dice."),
    (("bonus",), "You earned a bonus! Press ROLL to start the next turn."),
    (("roll",), "Press ROLL to start the turn."),
)


def guidance(prompts: Collection[str], *, new_game: str) -> str:
    """The line for these lit ``prompts``. There are none only while the game sleeps."""
    lines = (line for needed, line in GUIDANCE if all(prompt in prompts for prompt in needed))
    return next(lines, ASLEEP).format(new_game=new_game)
