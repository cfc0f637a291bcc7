"""Noting each move, for the review. It is gateware, so that both engines and the page have it from
one source; it is part of the harness alone, and reaches no bitstream."""

from amaranth import Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import Out

from yahtzee_hdl.handheld.game import HandheldGame
from yahtzee_hdl.logic import delayed

from .backdoor import Backdoor
from .format import MOVE_FIELDS, MOVERS

__all__ = ["LastMove"]

PLAYER, COACH, RULES = range(len(MOVERS))


class LastMove(wiring.Component):
    """A copy of the game from just before its last reroll or entry, or from just after a hint.

    Members
    -------
    move : Out
        A port for each of ``MOVE_FIELDS``. ``rolls`` is 0 until a game's first move.
    """

    move: Out(wiring.Signature({name: Out(field.width) for name, field in MOVE_FIELDS.items()}))

    def __init__(self, game: HandheldGame, backdoor: Backdoor) -> None:
        self._game, self._saved = game, backdoor.saved
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        game, control = self._game, self._game.control
        move = Signal(data.StructLayout({name: field.width for name, field in MOVE_FIELDS.items()}))
        m.d.comb += [getattr(self.move, name).eq(move[name]) for name in MOVE_FIELDS]

        playing = game.ticks.step & ~game.timeouts.expired.sleep
        rerolls = playing & control.roll & control.rolls.any()
        enters = playing & control.enter
        hinted = delayed(m, "consulting", control.consulting) & ~control.consulting
        with m.If(game.new_game):
            m.d.sync += move.rolls.eq(0)
        with m.Elif(rerolls | enters | hinted):
            m.d.sync += move.by.eq(
                Mux(hinted, COACH, Mux(enters & ~control.scoring, RULES, PLAYER))
            )
            m.d.sync += [move[n].eq(getattr(self._saved, n)) for n in MOVE_FIELDS if n != "by"]
        return m
