"""All that comes before a match: the title, the instructions and the set-up."""

from itertools import pairwise

from amaranth import Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from ..logic import plus_one, tabulate
from .names import NamePort, Names
from .ports import NAME_LENGTH, PLAYERS, ROUNDS, Press, Scene, Seat

__all__ = ["Lobby"]

HELP = (Scene.HELP_OBJECT, Scene.HELP_TURN, Scene.HELP_CONTROLS, Scene.HELP_SCORING)


class Lobby(wiring.Component):
    """Its state is the scene that it shows. After ``done`` it is back at the set-up.

    ``back`` returns to the set-up's first question. On a joystick it is a long push to the left,
    which begins as an ordinary push. So it also resets the number of rounds, or the seat, that this
    push has changed.

    Parameters
    ----------
    coach : bool
        With one, left at the start of a name gives that seat to the computer.

    Members
    -------
    press : In(Press)
        At least four clocks apart.
    ready : Out(1)
        ``press`` is taken.
    done : Out(1)
        ``press`` starts the match.
    new_screen : Out(1)
        The last question comes up, where fire starts the match.
    scene : Out(Scene)
    shown : Out(Scene)
        Like ``scene``, but with a variant in place of ``NAMES``: typing, or a computer seat.
    players, seats, player, naming, name_cursor, rounds : Out
        As in :class:`TableStatus`.
    name_port : Out(NamePort)

    Attributes
    ----------
    names : Names
        For probes.
    """

    press: In(Press)
    ready: Out(1)
    done: Out(1)
    new_screen: Out(1)
    scene: Out(Scene)
    shown: Out(Scene)
    players: Out(range(PLAYERS + 1), init=1)
    seats: Out(data.ArrayLayout(Seat, PLAYERS))
    player: Out(range(PLAYERS))
    naming: Out(1)
    name_cursor: Out(range(NAME_LENGTH + 1))
    rounds: Out(range(ROUNDS + 1), init=1)
    name_port: Out(NamePort)

    def __init__(self, *, coach: bool = False) -> None:
        self.coach = coach
        self.names = Names()
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        press = self.press
        m.submodules.names = names = self.names
        wiring.connect(m, names.port, wiring.flipped(self.name_port))
        m.d.sync += self.naming.eq(self.scene == Scene.NAMES)
        m.d.comb += [
            self.ready.eq(names.ready | ~self.naming),
            self.name_cursor.eq(names.cursor),
            names.player.eq(self.player),
            names.press.eq(Mux(self.naming, press, 0)),
            names.press.character.eq(press.character),
        ]

        seat = self.seats[self.player]
        with m.If(self.scene != Scene.NAMES):
            m.d.comb += self.shown.eq(self.scene)
        with m.Elif(seat != Seat.PERSON):
            m.d.comb += self.shown.eq(Mux(seat == Seat.NOVICE, Scene.NOVICE, Scene.EXPERT))
        with m.Else():
            m.d.comb += self.shown.eq(Mux(names.typing, Scene.TYPING, Scene.NAMES))

        def go(scene: Scene) -> None:
            m.d.sync += self.scene.eq(scene)

        def choose(number: Signal, most: int) -> None:
            """A number from 1 to ``most``, which wraps round."""

            def move(by: int) -> None:
                m.d.sync += number.eq(tabulate(lambda n: (n - 1 + by) % most + 1, number))

            with m.If(press.up | press.right):
                move(+1)
            with m.If(press.down | press.left):
                move(-1)
            with m.If(press.text & press.character.matches(*b"123456789"[:most])):
                m.d.sync += number.eq(press.character)  # a digit's low bits are its value

        with m.Switch(self.scene):
            with m.Case(Scene.TITLE), m.If(press.fire):
                go(Scene.OFFER_NO)

            for answer, other, outcome in [
                (Scene.OFFER_NO, Scene.OFFER_YES, Scene.PLAYERS),
                (Scene.OFFER_YES, Scene.OFFER_NO, HELP[0]),
            ]:
                with m.Case(answer):
                    with m.If(press.up | press.down | press.left | press.right):
                        go(other)
                    with m.If(press.fire):
                        go(outcome)

            for (before, page), after in zip(
                pairwise((Scene.OFFER_YES, *HELP)), (*HELP[1:], Scene.PLAYERS), strict=True
            ):
                with m.Case(page):
                    with m.If(press.fire | press.right):
                        go(after)
                    with m.If(press.left):
                        go(before)

            with m.Case(Scene.PLAYERS):
                choose(self.players, PLAYERS)
                with m.If(press.fire):
                    m.d.sync += self.player.eq(0)
                    go(Scene.NAMES)

            with m.Case(Scene.NAMES):
                if self.coach:
                    self._choose_seat(m)
                with m.If(press.back & names.ready):
                    go(Scene.PLAYERS)
                with m.If(names.done):
                    with m.If(plus_one(self.player) == self.players):
                        m.d.comb += self.new_screen.eq(1)
                        go(Scene.ROUNDS)
                    with m.Else():
                        m.d.sync += self.player.eq(plus_one(self.player))

            with m.Case(Scene.ROUNDS):
                choose(self.rounds, ROUNDS)
                with m.If(press.fire):
                    m.d.comb += self.done.eq(1)
                    go(Scene.PLAYERS)
                with m.If(press.back):
                    m.d.sync += self.rounds.eq(1)
                    go(Scene.PLAYERS)
        return m

    def _choose_seat(self, m: Module) -> None:
        """Left at the start of a name goes from person to novice to expert. Any other edit gives
        the seat back to a person."""
        press, seat = self.press, self.seats[self.player].as_value()
        edits = press.up | press.down | press.left | press.right | press.text | press.erase
        with m.If(self.names.ready & (edits | press.back) & ~self.names.done):
            m.d.sync += seat.eq(Seat.PERSON)
            with m.If(press.left & (self.names.cursor == 0)):
                m.d.sync += seat.eq(plus_one(seat, len(Seat)))
