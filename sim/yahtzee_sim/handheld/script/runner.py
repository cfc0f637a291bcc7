"""Carrying out commands on a simulated handheld."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from yahtzee_hdl import HouseRules
from yahtzee_plumbing.errors import Failure

from ..view import View
from .parse import HINTED, PRESS_COMMANDS, SETTINGS, Commands, ScriptCommand
from .simulated import SimulatedHandheld

__all__ = ["carry_out", "run_script", "spelt", "take_settings"]


def spelt(value: object) -> str:
    """One of a view's values, in the words that ``expect`` takes."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, frozenset):
        value = tuple(sorted(value))
    if isinstance(value, tuple):
        return " ".join(map(str, value)) or "none"
    return "none" if value is None else str(value)


def take_settings(commands: Commands) -> tuple[HouseRules, int, Commands]:
    """A script's rules and its seed, and the commands that follow them."""
    settings: dict[str, Any] = {"rules": HouseRules.of(None), "seed": 0}
    for number, command in commands:
        if command.name not in SETTINGS:
            commands = chain([(number, command)], commands)
            break
        settings[command.name] = command.values[0]
    return settings["rules"], settings["seed"], commands


def run_script(commands: Commands, handheld: SimulatedHandheld) -> Iterator[ScriptCommand]:
    """Run each command as it comes, and then yield it, unless it is an expect. Raises ``Failure``
    when an expect or a score fails."""
    for number, command in commands:
        try:
            if command.name == "expect":
                _expect(handheld.view, *command.values)
                continue
            if command != HINTED:
                carry_out(command, handheld)
        except Failure as error:
            raise Failure(f"line {number}: {error}") from None
        yield command


def carry_out(command: ScriptCommand, handheld: SimulatedHandheld) -> View:
    """Run one command. It must not be a setting or an expect."""
    if command.name in PRESS_COMMANDS:
        return handheld.press(PRESS_COMMANDS[command.name])
    action: Callable[..., View] = getattr(handheld, command.name.replace("-", "_"))
    return action(*command.values)


def _expect(view: View, field: str, wanted: object) -> None:
    shown = getattr(view, field)
    if wanted != (frozenset(shown) if isinstance(wanted, frozenset) else shown):
        key = field.replace("_", "-")
        raise Failure(f"expected {key} {spelt(wanted)}, but the LCD shows {spelt(shown)}")
