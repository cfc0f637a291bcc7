"""Carrying out commands on a simulated handheld."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

from yahtzee_hdl import HouseRules
from yahtzee_plumbing.errors import Failure

from ..simulated import SimulatedHandheld
from ..view import View
from .parse import HINTED, PRESS_COMMANDS, SETTINGS, ScriptCommand

__all__ = ["carry_out", "run_script", "spelt"]


def spelt(value: object) -> str:
    """One of a view's values, as ``expect`` takes it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, frozenset):
        value = tuple(sorted(value))
    if isinstance(value, tuple):
        return " ".join(map(str, value)) or "none"
    return "none" if value is None else str(value)


def run_script(
    commands: Iterable[tuple[int, ScriptCommand]],
    start: Callable[[HouseRules, int], SimulatedHandheld],
    show: Callable[[ScriptCommand, View], None],
    note_hint: Callable[[], None] = lambda: None,
) -> SimulatedHandheld:
    """Run each command as it comes, on the handheld that ``start`` makes for the script's rules
    and seed, and ``show`` each new view. ``note_hint`` hears of each ``HINTED``. Raises ``Failure``
    when an expect or a score fails."""
    commands = iter(commands)
    settings: dict[str, Any] = {"rules": HouseRules.of(None), "seed": 0}
    for first in commands:
        if first[1].name not in SETTINGS:
            commands = chain([first], commands)
            break
        settings[first[1].name] = first[1].values[0]
    handheld = start(settings["rules"], settings["seed"])

    for number, command in commands:
        try:
            if command.name == "expect":
                _expect(handheld.view, *command.values)
            elif command == HINTED:
                note_hint()
            else:
                show(command, carry_out(command, handheld))
        except Failure as error:
            raise Failure(f"line {number}: {error}") from None
    return handheld


def carry_out(command: ScriptCommand, handheld: SimulatedHandheld) -> View:
    """Any command but a setting or an expect."""
    if command.name in PRESS_COMMANDS:
        return handheld.press(PRESS_COMMANDS[command.name])
    action: Callable[..., View] = getattr(handheld, command.name.replace("-", "_"))
    return action(*command.values)


def _expect(view: View, field: str, wanted: object) -> None:
    shown = getattr(view, field)
    if wanted != (frozenset(shown) if isinstance(wanted, frozenset) else shown):
        key = field.replace("_", "-")
        raise Failure(f"expected {key} {spelt(wanted)}, but the LCD shows {spelt(shown)}")
