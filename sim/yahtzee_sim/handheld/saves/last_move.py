"""Noting each move, for the review. It is gateware, so that both engines and the page share it.
It belongs to the harness, and is in no bitstream."""

from amaranth import Const, Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import Out

from yahtzee_hdl.handheld.game import HandheldGame
from yahtzee_hdl.logic import delayed, named

from .format import MOVE_FIELDS, MOVERS, SAVE_PHASES

__all__ = ["LastMove"]

PLAYER, COACH, RULES = range(len(MOVERS))
ROLLED, SCORING = map(SAVE_PHASES.index, ["rolled", "scoring"])


class LastMove(wiring.Component):
    """A copy of the game from just before its last reroll or entry, or from just after a hint.

    Members
    -------
    move : Out
        A port for each of ``MOVE_FIELDS``. ``rolls`` is 0 until a game's first move.
    """

    move: Out(wiring.Signature({name: Out(field.width) for name, field in MOVE_FIELDS.items()}))

    def __init__(self, game: HandheldGame) -> None:
        self._game = game
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        game, control, datapath = self._game, self._game.control, self._game.datapath
        move = Signal(data.StructLayout({name: field.width for name, field in MOVE_FIELDS.items()}))
        m.d.comb += [getattr(self.move, name).eq(move[name]) for name in MOVE_FIELDS]

        # During a strobe only `held` and `arrow` are valid. So `rolls` is kept from the last rest.
        rested = Signal.like(control.rolls)
        at_rest = control.ready & ~control.busy & ~control.roll & ~control.enter
        rolls = named(m, "rolls", Mux(at_rest, control.rolls, rested))
        with m.If(datapath.step):
            m.d.sync += rested.eq(rolls)

        rerolls = datapath.step & control.roll & rolls.any()
        enters = datapath.step & datapath.card.enter
        consulting = game.hint.consulting if game.hint else Const(0)
        hinted = delayed(m, "consulting", consulting) & ~consulting
        with m.If(game.new_game):
            m.d.sync += move.rolls.eq(0)
        with m.Elif(rerolls | enters | hinted):
            m.d.sync += [
                move.by.eq(Mux(hinted, COACH, Mux(control.auto_enter, RULES, PLAYER))),
                move.phase.eq(Mux(Mux(hinted, control.scoring, enters), SCORING, ROLLED)),
                move.dice.eq(datapath.roller.dice),
                move.held.eq(control.held),
                move.rolls.eq(rolls + control.auto_enter),
                move.open.eq(datapath.card.unfilled),
                move.arrow.eq(datapath.card.category),
                move.upper.eq(datapath.card.upper),
                move.has_fifty.eq(datapath.card.has_fifty),
            ]
        return m
