"""The HINT button."""

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..coach import CoachPort
from ..logic import named, plus_one
from ..rules import HouseRules
from .ports import GamePort

__all__ = ["Hint"]


class Hint(wiring.Component):
    """Stands between the player and the game. At HINT it asks the coach, and then presses the
    buttons as the coach advises. The last press, ROLL or SELECT, is left to the player. So it works
    with any control FSM, and the game keeps to the rules whatever the coach says.

    It must be clocked only on a step.

    Members
    -------
    step : In(1)
    pressed : In(1)
        HINT, as the other buttons of ``player``.
    player : Out(GamePort)
    game : In(GamePort)
    coach : In(CoachPort)
    thinking : Out(1)
        The coach needs the card to stay as it is.
    consulting : Out(1)
        From HINT until the advice is on the LCD.
    """

    step: In(1)
    pressed: In(1)
    player: Out(GamePort)
    game: In(GamePort)
    coach: In(CoachPort)
    thinking: Out(1)
    consulting: Out(1)

    def __init__(self, rules: HouseRules) -> None:
        self.rolls_a_turn = rules.rolls
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        player, game, coach, status = self.player, self.game, self.coach, self.game.status

        wiring.connect(m, wiring.flipped(player), wiring.flipped(game))
        m.d.comb += [
            coach.prepare.eq(self.step & (status.rolls == 0)),
            coach.unfilled.eq(status.unfilled),
            coach.upper.eq(game.upper),
            coach.has_fifty.eq(game.has_fifty),
            coach.dice.eq(status.dice),
            coach.rolls.eq(status.rolls),
        ]

        advised = Signal()
        presses = Signal(4)  # it gives up on a category that the arrow never reaches
        reroll = named(m, "reroll", (status.rolls != self.rolls_a_turn) & ~coach.keep.all())
        leftward = (coach.category.as_value() - status.arrow.as_value())[3]  # the shorter way round

        with m.FSM() as fsm:
            with m.State("IDLE"):
                with m.If(self.pressed | player.pressed.as_value().any()):
                    m.d.sync += [advised.eq(0), presses.eq(0)]
                with m.If(self.pressed & status.rolls.any() & ~status.busy):
                    m.d.comb += [coach.start.eq(self.step), game.pressed.eq(0)]
                    m.next = "THINKING"

            with m.State("THINKING"), m.If(coach.done):
                m.next = "PRESSING"

            with m.State("PRESSING"), m.If(game.ready):
                m.d.sync += presses.eq(plus_one(presses))
                with m.If(reroll):  # HOLD leaves scoring mode too, and the game takes one at a time
                    m.d.comb += game.pressed.hold.eq(status.held ^ coach.keep)
                    m.d.comb += game.pressed.roll.eq(status.scoring & (status.held == coach.keep))
                with m.Elif(~status.scoring | (status.arrow != coach.category)):
                    m.d.comb += [game.pressed.left.eq(leftward), game.pressed.right.eq(~leftward)]
                with m.If(presses.all() | (game.pressed.as_value() == 0)):
                    m.d.sync += advised.eq(1)
                    m.next = "IDLE"

        m.d.comb += [
            self.thinking.eq(coach.start | fsm.ongoing("THINKING")),
            self.consulting.eq(~fsm.ongoing("IDLE")),
        ]
        with m.If(self.consulting):
            m.d.comb += [player.ready.eq(0), player.status.busy.eq(1)]

        # Until the next press, only the advised prompt flashes.
        prompts = player.status.prompts
        with m.If(advised):
            m.d.comb += [prompts.hold.eq(0), prompts.joker.eq(0), prompts.enter_score.eq(0)]
            with m.If(status.scoring):
                m.d.comb += prompts.roll.eq(0)
            with m.Else():
                m.d.comb += prompts.select.eq(0)
        return m
