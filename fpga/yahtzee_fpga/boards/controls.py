"""Which of a platform's buttons and slide switches does what."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from yahtzee_hdl.rules import DICE

from ..pins import Pin

__all__ = ["CROSS", "OwnControls"]

#: The resources of a cross of five buttons. Platforms have two names for the middle one.
CROSS = {
    "button_center": "MIDDLE",
    "button_fire": "MIDDLE",
    **{f"button_{way.lower()}": way for way in ("UP", "DOWN", "LEFT", "RIGHT")},
}

_HOLDS = tuple(f"HOLD {die + 1}" for die in range(DICE))
#: For each game: the jobs of the cross, then the jobs to hand out, the most important first.
_HANDHELD_CROSS = {"MIDDLE": "ROLL", "DOWN": "SELECT", "UP": "NEW GAME"}
_HANDHELD = ("ROLL", "SELECT", "RIGHT", "LEFT", "NEW GAME", "HIGH SCORE", "HINT")
_TABLE_CROSS = {"MIDDLE": "FIRE"}
_TABLE = ("FIRE", "DOWN", "RIGHT", "UP", "LEFT", "MUTE")


class OwnControls(NamedTuple):
    """The controls on a board. ``cross`` has five buttons or none, and ``buttons`` has the rest."""

    cross: Mapping[str, Pin]
    buttons: Sequence[Pin]
    switches: Sequence[Pin]

    def for_handheld(self, *, from_the_right: bool) -> dict[str, Pin]:
        """The first five switches hold the dice, if three controls are left to roll and score."""
        spare = len(self.cross) + len(self.buttons) + len(self.switches[DICE:])
        if len(self.switches) < DICE or spare < 3:
            return self._give(_HANDHELD_CROSS, _HANDHELD)
        holds = self.switches[:DICE][:: -1 if from_the_right else 1]
        others = self._replace(switches=self.switches[DICE:])._give(_HANDHELD_CROSS, _HANDHELD)
        return others | dict(zip(_HOLDS, holds, strict=True))

    def for_table(self) -> dict[str, Pin]:
        return self._give(_TABLE_CROSS, _TABLE)

    def _give(self, cross_jobs: Mapping[str, str], jobs: Sequence[str]) -> dict[str, Pin]:
        given = {cross_jobs.get(place, place): pin for place, pin in self.cross.items()}
        left = [job for job in jobs if job not in given]
        return given | dict(zip(left, [*self.buttons, *self.switches], strict=False))
