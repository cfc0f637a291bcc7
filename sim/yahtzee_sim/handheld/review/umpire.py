"""Asking the judge about each of the player's moves. It is gateware, so that both engines and the
page have it from one source; it is part of the harness alone, and reaches no bitstream."""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from yahtzee_hdl import Category
from yahtzee_hdl.coach import CoachPort
from yahtzee_hdl.coach.judge import Move
from yahtzee_hdl.coach.keeps import ALL_FIVE
from yahtzee_hdl.coach.worths import FRACTION
from yahtzee_hdl.handheld.game import HandheldGame
from yahtzee_hdl.logic import named
from yahtzee_hdl.rules import DICE, FACE

__all__ = ["Judged", "Umpire"]

#: The last choice of this game that has been judged. ``rolls`` is 0 if there is none.
Judged = wiring.Signature(
    {
        "turn": Out(4),
        "rolls": Out(2),
        "dice": Out(DICE * FACE),
        "keep": Out(DICE),
        "category": Out(4),
        "best_keep": Out(DICE),
        "best_category": Out(4),
        "tenths": Out(13),  # of a point: the cost
        "hinted": Out(1),  # HINT was pressed for these dice, and the move is as good as its advice
    }
)


class Umpire(wiring.Component):
    """Stands between ``game`` and a ``coach`` that has a judge, and passes on the game's questions
    for hints. When the player rerolls or makes an entry, it asks one of its own.

    Members
    -------
    judging : In(1)
        While low it asks nothing.
    hints : Out(CoachPort)
    asking : Out(1)
        The clock after a move. The game must stand still from then until the coach is done.
    judged : Out(Judged)
    """

    judging: In(1)
    hints: Out(CoachPort)
    asking: Out(1)
    judged: Out(Judged)

    def __init__(self, game: HandheldGame, coach: wiring.Component) -> None:
        self.game, self.coach = game, coach
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.coach = coach = self.coach
        game, control, judged = self.game, self.game.control, self.judged

        awake = game.ticks.step & ~game.timeouts.expired.sleep
        rolls = named(m, "rolls", awake & control.roll)
        rerolls = named(m, "rerolls", rolls & control.rolls.any())
        enters = named(m, "enters", awake & control.enter & control.scoring)  # not the automatic 50

        # A move changes the game, so the question is a copy from just before it.
        inputs = [name for name, member in CoachPort.members.items() if member.flow == In]
        question = {name: Signal.like(getattr(coach, name), name=name) for name in inputs}
        move, waiting, had_hint, hinted = Signal(Move), Signal(), Signal(), Signal()
        m.d.sync += question["start"].eq(0)
        with m.If(self.judging & (rerolls | enters)):
            m.d.sync += [
                question["start"].eq(1),
                question["unfilled"].eq(game.card.unfilled),
                question["upper"].eq(game.card.upper),
                question["has_fifty"].eq(game.card.has_fifty),
                question["dice"].eq(game.roller.dice),
                question["rolls"].eq(control.rolls),
                move.keep.eq(Mux(enters, ALL_FIVE, control.held)),
                move.category.eq(control.category),
                hinted.eq(had_hint),
                waiting.eq(1),
            ]
        with m.If(self.hints.start | rolls):
            m.d.sync += had_hint.eq(~rolls)

        for name in CoachPort.members:
            theirs, ours = getattr(coach, name), getattr(self.hints, name)
            if name in inputs:
                m.d.comb += theirs.eq(Mux(waiting, question[name], ours))
            else:
                m.d.comb += ours.eq(theirs)
        m.d.comb += [coach.move.eq(move), self.asking.eq(question["start"])]

        with m.If(waiting & ~self.asking & coach.done):
            m.d.sync += [
                waiting.eq(0),
                judged.turn.eq(len(Category) + 1 - sum(question["unfilled"])),
                judged.rolls.eq(question["rolls"]),
                judged.dice.eq(question["dice"]),
                judged.keep.eq(move.keep),
                judged.category.eq(move.category),
                judged.best_keep.eq(coach.keep),
                judged.best_category.eq(coach.category),
                judged.tenths.eq((10 * coach.cost + (1 << FRACTION - 1)) >> FRACTION),
                judged.hinted.eq(hinted & (coach.cost == 0)),
            ]
        with m.If(game.new_game):
            m.d.sync += judged.rolls.eq(0)
        return m
