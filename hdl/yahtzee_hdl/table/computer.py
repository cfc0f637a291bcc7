"""The computer player."""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..io.keyboard import Key, KeyStream
from ..logic import any_of
from ..timing import Timer
from .ports import Scene, Seat, TableStatus
from .turn import HINT_KEY

__all__ = ["Computer"]

MOVE_S = 0.9
STANDINGS_S = 5


class Computer(wiring.Component):
    """Stands between the people's keys and the game, and sends its own keys in its turn.

    It plays as anyone could: it asks for a hint, and presses fire, with a pause before each. Where
    no person plays, it also goes on from the standings to the next round. A person's key in that
    time does not reach the game, but skips the remaining pauses of the turn.

    Parameters
    ----------
    beat_hz : float
        The rate of ``beat``.

    Members
    -------
    beat : In(1)
    status : In(TableStatus)
    waiting : In(1)
        The game is ready for a key.
    typed : In(KeyStream)
    keys : Out(KeyStream)
    playing : Out(1)
        ``keys`` are the computer's.
    pausing : Out(1)
    """

    beat: In(1)
    status: In(TableStatus)
    waiting: In(1)
    typed: In(KeyStream)
    keys: Out(KeyStream)
    playing: Out(1)
    pausing: Out(1)

    def __init__(self, *, beat_hz: float) -> None:
        self.beat_hz = beat_hz
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        status, keys = self.status, self.keys
        somebody_plays = any_of(
            (seat == Seat.PERSON) & (status.players > index)
            for index, seat in enumerate(status.seats)
        )
        its_turn = status.in_turn & (status.seats[status.player] != Seat.PERSON)
        m.d.sync += self.playing.eq(its_turn | (status.scene == Scene.STANDINGS) & ~somebody_plays)

        m.submodules.move = move = Timer(round(MOVE_S * self.beat_hz))
        m.submodules.standings = standings = Timer(round(STANDINGS_S * self.beat_hz))
        for timer in (move, standings):
            m.d.comb += [timer.tick.eq(self.beat), timer.restart.eq(~self.pausing)]

        hurried, due = Signal(), Signal()
        m.d.comb += self.pausing.eq(self.playing & self.waiting & ~hurried & ~due)
        with m.If(~self.playing):
            wiring.connect(m, wiring.flipped(self.typed), wiring.flipped(keys))
            m.d.sync += [hurried.eq(0), due.eq(0)]
        with m.Else():
            undecided = (status.marking | status.choosing) & ~status.advised
            m.d.comb += [
                keys.payload.eq(Mux(undecided, ord(HINT_KEY), Key.ENTER)),
                keys.valid.eq(hurried | due),
                self.typed.ready.eq(~hurried),
            ]
            with m.If(self.typed.valid):
                m.d.sync += hurried.eq(1)
            with m.If(keys.ready):
                m.d.sync += due.eq(0)
            with m.Elif(Mux(status.in_turn, move.expired, standings.expired)):
                m.d.sync += due.eq(1)
        return m
