"""The coach: its parts, and when its table may be used again."""

from amaranth import Module, ResetInserter, Signal
from amaranth.lib import wiring

from ..rules import AnyRules, HouseRules, Rules
from ..scorer import Scorer
from .forecast import Forecast
from .planner import Planner
from .ports import CoachPort
from .solver import Solver
from .weights import Weights
from .worths import CARD

__all__ = ["MOST_CLOCKS", "MOST_CLOCKS_AGAIN", "Coach", "chosen_coach"]

#: From ``start`` to ``done``: on a new card, and for another question about the last one.
MOST_CLOCKS = 30_000
MOST_CLOCKS_AGAIN = 128


class Coach(wiring.Component):
    """Names the keep or the entry with the highest expected final score; see docs/coach.md.

    Its members are those of :data:`CoachPort`. Nearly all its time goes on a table that depends
    only on the card and on ``novice``. While those stay the same from one ``start`` to the next,
    the table is kept, or goes on being filled. ``prepare`` acts as a ``start`` whose answer nobody
    wants, so a game can have the table filled while the dice tumble.

    Parameters
    ----------
    rules : Rules, str or HouseRules
    scorer : component with the members of ``ScorerPorts``, optional
        In place of a :class:`Scorer`. The current turn is worked out by ``rules`` and ``scorer``;
        so is the upper bonus. The other points of later turns are estimated by the usual ones.

    Attributes
    ----------
    planner, solver
        For waveforms.
    """

    def __init__(
        self,
        *,
        rules: AnyRules = Rules.HANDHELD,
        scorer: wiring.Component | None = None,
    ) -> None:
        self.rules = HouseRules.of(rules)
        scorer = Scorer(rules=rules) if scorer is None else scorer
        self.planner, self.solver = Planner(self.rules.rolls), Solver(scorer, self.rules)
        super().__init__(CoachPort)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        forecast = Forecast(Weights.fitted(self.rules), self.rules)
        planner, solver = self.planner, self.solver

        # The table is stale until the first question, and for another card. That resets all three
        # parts, so nothing of it is used but what they write again.
        stale = Signal(init=1)
        m.submodules.forecast = ResetInserter(stale)(forecast)
        m.submodules.planner = ResetInserter(stale)(planner)
        m.submodules.solver = ResetInserter(stale)(solver)

        offered, card, novice = Signal(CARD), Signal(CARD), Signal()
        asked = Signal()  # a question has come, and the planner has not taken it yet
        answering = Signal()  # the planner has taken it; its answer may be out of date
        another_card = (offered != card) | (self.novice != novice)

        m.d.comb += [
            offered.unfilled.eq(self.unfilled),
            offered.has_fifty.eq(self.has_fifty),
            offered.upper.eq(self.upper),
            forecast.card.eq(card),
            forecast.novice.eq(novice),
            planner.begin.eq(forecast.done),
            planner.dice.eq(self.dice),
            planner.rolls.eq(self.rolls),
            planner.ask.eq(asked & ~answering & ~stale),
            solver.card.eq(card),
            solver.instruction.eq(planner.instruction),
            self.keep.eq(solver.keep),
            self.category.eq(solver.category),
        ]
        wiring.connect(m, forecast.outcomes, solver.outcomes)

        with m.If(planner.taken):
            m.d.sync += [asked.eq(0), answering.eq(1)]
        with m.If(solver.answered | stale):
            m.d.sync += [self.done.eq(~asked & ~stale), answering.eq(0)]
        with m.If(asked):
            m.d.sync += stale.eq(0)
        with m.If(self.start | self.prepare):
            m.d.sync += [card.eq(offered), novice.eq(self.novice), asked.eq(1), self.done.eq(0)]
            m.d.sync += stale.eq(another_card)
        return m


def chosen_coach(
    coach: wiring.Component | bool, rules: AnyRules, scorer: wiring.Component | None
) -> wiring.Component | None:
    """What a game's ``coach=`` stands for. ``scorer`` is the game's, if it was given one."""
    if coach is not True:
        return coach or None
    if scorer is not None:
        raise ValueError("the coach needs a second scorer: give coach=Coach(rules=..., scorer=...)")
    return Coach(rules=rules)
