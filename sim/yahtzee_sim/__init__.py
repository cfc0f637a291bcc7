"""The games in simulation. The names below are the public ones; see docs/reference/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from yahtzee_plumbing.errors import YahtzeeError

if TYPE_CHECKING:
    from yahtzee_parts.model.handheld import HandheldModel
    from yahtzee_parts.model.scoring import ScoreCard

    from .handheld.device import Button
    from .handheld.review.choices import Choice, Review
    from .handheld.script.simulated import SimulatedHandheld
    from .handheld.view import View
    from .table.simulated import SimulatedTable

__all__ = [
    "Button",
    "Choice",
    "HandheldModel",
    "Review",
    "ScoreCard",
    "SimulatedHandheld",
    "SimulatedTable",
    "View",
    "YahtzeeError",
]

_HOMES = {
    "Button": ".handheld.device",
    "Choice": ".handheld.review.choices",
    "HandheldModel": "yahtzee_parts.model.handheld",
    "ScoreCard": "yahtzee_parts.model.scoring",
    "Review": ".handheld.review.choices",
    "SimulatedHandheld": ".handheld.script.simulated",
    "SimulatedTable": ".table.simulated",
    "View": ".handheld.view",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that the command can handle Ctrl-C while Amaranth is loading."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
