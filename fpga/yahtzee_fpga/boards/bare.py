"""A board of which nothing is known but its Amaranth platform."""

import os
import sys
from dataclasses import replace

from ..board import Board, Pin, resource

__all__ = ["bare_board"]

#: What the platform's buttons do, in their order. The first three can play a whole game.
BUTTON_JOBS = ("ROLL", "SELECT", "RIGHT", "LEFT", "NEW GAME", "HIGH SCORE")
JOYSTICK_JOBS = ("FIRE", "DOWN", "RIGHT", "UP", "LEFT", "MUTE")


def bare_board(name: str) -> Board:
    """The platform ``module:Class``, with its own serial port, LEDs, buttons and programmer."""
    title = name.rpartition(":")[2].removesuffix("Platform").strip("_")
    board = Board(name=title.lower().replace("_", "-") or "board", title=title, platform=name)
    if os.getcwd() not in sys.path:  # where a platform of the user's own would be
        sys.path.append(os.getcwd())
    platform = board.open()

    # Some boards put a button or an LED on a pin that has a weightier job.
    weightier = ("uart", platform.default_clk, platform.default_rst)
    taken = {pin.site for each in weightier for pin in resource(platform, each)}

    def free(kind: str) -> list[Pin]:
        return [pin for pin in resource(platform, kind) if pin.site not in taken]

    buttons = [_at_rest(pin) for pin in free("button")]
    return Board(
        name=board.name,
        title=title,
        platform=name,
        leds=free("led") or free("rgb_led"),
        own_buttons=dict(zip(BUTTON_JOBS, buttons, strict=False)),
        own_joystick=dict(zip(JOYSTICK_JOBS, buttons, strict=False)),
    )


def _at_rest(button: Pin) -> Pin:
    """A button to ground wants a pull-up, and one with a pull-up goes to ground. Platforms often
    state only one of the two."""
    grounds = button.active_low or button.pull == "up"
    return replace(button, active_low=True, pull="up") if grounds else button
