"""The reviewer as WebAssembly: the game's scorer, with the solver and the sentences around it."""

import json
from collections.abc import Iterable
from enum import IntEnum
from importlib.resources import files

from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import Out

from yahtzee_hdl import HouseRules
from yahtzee_hdl.rules import UPPER, YAHTZEE_BONUS
from yahtzee_hdl.scorer import ScorerPorts, is_automatic
from yahtzee_parts.edition import Edition
from yahtzee_parts.network import LutNetwork

from ...compiled import Netlist
from ..saves.format import ESTIMATE_FIELDS, FIELDS, MOVE_FIELDS, MOVERS, SAVE_PHASES
from ..view import CATEGORIES, CATEGORY_WORDS
from .tabulable import obstacle_in

__all__ = ["Naming", "reviewer_netlist"]

SOURCES = ("rules.cc", "solver.cc", "choices.cc", "report.cc")


class Naming(IntEnum):
    """Which names the sentences use for the categories."""

    SCRIPT = 0
    TERMINAL = 1
    GLASS = 2


_NAMES = {
    Naming.SCRIPT: CATEGORIES,
    Naming.TERMINAL: CATEGORY_WORDS,
    Naming.GLASS: (*(f"category {face}" for face in range(1, 7)), *CATEGORY_WORDS[len(UPPER) :]),
}


class _ClockedScorer(wiring.Component):
    """``scorer`` with a register on each output, as a compiled design needs a clock."""

    def __init__(self, scorer: wiring.Component, rules: HouseRules) -> None:
        self.scorer, self.rules = scorer, rules
        super().__init__({**ScorerPorts.members, "automatic": Out(1)})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.scorer = self.scorer
        for name, member in ScorerPorts.members.items():
            outer, inner = getattr(self, name), getattr(self.scorer, name)
            if member.flow == Out:
                m.d.sync += outer.eq(inner)
            else:
                m.d.comb += inner.eq(outer)
        m.d.sync += self.automatic.eq(is_automatic(self.rules, self.dice, self.unfilled))
        return m


def _braced(items: Iterable[str]) -> str:
    return f"{{{', '.join(items)}}}"


def reviewer_netlist(rules: HouseRules, own_scorer: LutNetwork | None = None) -> Netlist:
    """The module to compile. report.cc describes its exports."""
    scorer = Edition(rules, scorer=own_scorer).part("scorer")
    obstacle = own_scorer and obstacle_in(own_scorer)
    macros = {
        "ROLLS": rules.rolls,
        "UPPER_TARGET": rules.upper_target,
        "UPPER_BONUS": rules.upper_bonus,
        "YAHTZEE_BONUS": YAHTZEE_BONUS,
        "GAME_FIELDS": ", ".join(FIELDS),
        "MOVE_FIELDS": ", ".join(MOVE_FIELDS),
        "ESTIMATE_FIELDS": ", ".join(ESTIMATE_FIELDS),
        "SCORING": SAVE_PHASES.index("scoring"),
        "BY_COACH": MOVERS.index("coach"),
        "BY_RULES": MOVERS.index("rules"),
        "LABELS": _braced(map(json.dumps, CATEGORIES)),
        "NAMINGS": _braced(_braced(map(json.dumps, _NAMES[naming])) for naming in Naming),
        "OBSTACLE": json.dumps(obstacle) if obstacle else "nullptr",
    }
    source = "".join(files(__package__).joinpath(name).read_text("utf-8") for name in SOURCES)
    return Netlist.of(_ClockedScorer(scorer, rules), extension=source, macros=macros)
