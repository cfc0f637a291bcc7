"""The order of turns and rounds."""

from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import plus_one
from .ports import PLAYERS, ROUNDS
from .scorekeeper import CardPort

__all__ = ["Match"]


class Match(wiring.Component):
    """Passes the dice round the table until the cards are full, for as many rounds as were set.

    Members
    -------
    players, rounds : In
        The number of each.
    start : In(1)
        Leaves the lobby.
    fire : In(1)
        Leaves the standings.
    cards : In(CardPort)
    start_turn : Out(1)
    turn_done : In(1)
    in_lobby, in_turn, in_standings : Out(1)
        All are low between turns.
    round : Out
    last_round : Out(1)

    Attributes
    ----------
    fsm
        For proofs, once it is elaborated.
    """

    players: In(range(PLAYERS + 1), init=1)
    rounds: In(range(ROUNDS + 1), init=1)
    start: In(1)
    fire: In(1)
    cards: In(CardPort)
    start_turn: Out(1)
    turn_done: In(1)
    in_lobby: Out(1)
    in_turn: Out(1)
    in_standings: Out(1)
    round: Out(range(ROUNDS + 1))
    last_round: Out(1)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        cards, player = self.cards, self.cards.player
        m.d.comb += [
            cards.first_round.eq(self.round == 1),
            self.last_round.eq(self.round == self.rounds),
        ]

        with m.FSM() as self.fsm:
            with m.State("LOBBY"):
                m.d.comb += self.in_lobby.eq(1)
                m.d.sync += self.round.eq(0)
                with m.If(self.start):
                    m.next = "STARTING_ROUND"

            with m.State("STARTING_ROUND"):
                m.d.comb += cards.wipe.eq(1)
                m.d.sync += self.round.eq(plus_one(self.round))
                m.next = "PASSING_THE_DICE"

            with m.State("PASSING_THE_DICE"), m.If(cards.ready):
                m.d.comb += cards.fetch.eq(1)
                m.next = "READING_THE_CARD"

            with m.State("READING_THE_CARD"), m.If(cards.ready):
                with m.If(cards.full & (player == 0)):
                    m.next = "STANDINGS"
                with m.Else():
                    m.d.comb += self.start_turn.eq(1)
                    m.next = "TURN"

            with m.State("TURN"):
                m.d.comb += self.in_turn.eq(1)
                with m.If(self.turn_done):
                    m.d.sync += player.eq(plus_one(player))
                    with m.If(plus_one(player) == self.players):
                        m.d.sync += player.eq(0)
                    m.next = "PASSING_THE_DICE"

            with m.State("STANDINGS"):
                m.d.comb += self.in_standings.eq(1)
                with m.If(self.fire & self.last_round):
                    m.next = "LOBBY"
                with m.Elif(self.fire):
                    m.next = "STARTING_ROUND"
        return m
