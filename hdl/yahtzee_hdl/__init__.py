"""Yahtzee as gateware. The names below are the public ones; see docs/reference/api.md."""

from .card import Card
from .coach import Coach, CoachPort
from .dice import DiceSource, LfsrDice, Roller
from .handheld.control import Control
from .handheld.ports import Buttons
from .handheld.segments import SEGMENTS
from .handheld.top import Handheld, HandheldCore
from .io.buttons import Debouncer
from .io.glass import GlassDriver, SegmentPort
from .io.tmds import DviOutput
from .io.video import VgaOutput
from .rules import Category, HouseRules, Rules
from .scorer import Scorer
from .table.top import Table

__all__ = [
    "SEGMENTS",
    "Buttons",
    "Card",
    "Category",
    "Coach",
    "CoachPort",
    "Control",
    "Debouncer",
    "DiceSource",
    "DviOutput",
    "GlassDriver",
    "Handheld",
    "HandheldCore",
    "HouseRules",
    "LfsrDice",
    "Roller",
    "Rules",
    "Scorer",
    "SegmentPort",
    "Table",
    "VgaOutput",
]
