"""The control FSM: what each button does in each state. docs/playing.md has the same as a table."""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import minus_one, plus_one
from ..rules import DICE, AnyRules, Category, HouseRules, Rules

__all__ = ["REST_CLOCKS", "STATES", "Control", "ControlPorts"]

#: The members of every control FSM, ours or a user's. :class:`Control` says what they mean.
ControlPorts = wiring.Signature(
    {
        "press_roll": In(1),
        "press_hold": In(DICE),
        "press_left": In(1),
        "press_right": In(1),
        "press_select": In(1),
        "busy": In(1),
        "allowed": In(1),
        "is_open": In(1),
        "auto_enter": In(1),
        "full": In(1),
        "ready": Out(1),
        "roll": Out(1),
        "enter": Out(1),
        "arrow": Out(Category),
        "held": Out(DICE),
        "rolls": Out(2),
        "scoring": Out(1),
    }
)
#: After a reset or a press, any control comes to rest within this many clocks that are not
#: ``busy``.
REST_CLOCKS = 32

#: In the order of their codes. The four that wait for the player come first, so one bit is `ready`.
STATES = (
    *("TURN_START", "GAME_OVER", "ROLLED", "SCORING"),
    *("TUMBLING", "SEEK_RIGHT", "ENTERED", "SEEK_LEFT"),
)


class Control(wiring.Component):
    """One game, from its first roll to its 13th entry. A reset starts the next.

    Parameters
    ----------
    rules : Rules, str or HouseRules
        For the rolls in a turn.

    Members
    -------
    press_roll, press_hold, press_left, press_right, press_select : In
        One bit at most, for one clock, and only while ``ready`` and not ``busy``.
    busy : In(1)
        High from the clock after ``roll`` or ``enter``, until the dice rest or the card has the
        entry.
    allowed : In(1)
        These dice may go into the category at ``arrow``. It means nothing between turns, or while
        ``busy``.
    is_open : In(1)
        The category at ``arrow`` is open. It means nothing while ``busy``.
    auto_enter : In(1)
        The dice rest, and go into YAHTZEE by themselves. ``enter`` then puts them there, wherever
        the arrow is.
    full : In(1)
        No category is open.
    ready : Out(1)
        It can take a press.
    roll : Out(1)
        For one clock: roll the dice that are not ``held``.
    enter : Out(1)
        For one clock: enter the category at ``arrow``.
    arrow, held, rolls, scoring : Out
        As the LCD shows them: the arrow's category, a bit for each held die, the rolls used in this
        turn, and scoring mode.

    Attributes
    ----------
    state : Signal
        An index into ``STATES``, once the design is elaborated. For saves and the inside panel.
    """

    def __init__(self, *, rules: AnyRules = Rules.HANDHELD) -> None:
        self.rolls_a_turn = HouseRules.of(rules).rolls
        super().__init__(ControlPorts)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        rolls_left = self.rolls != self.rolls_a_turn
        move = Signal()  # the arrow takes a step
        leftward = Signal()

        with m.FSM(init="TURN_START") as fsm:
            for name in STATES:  # a state gets its code when it is first named
                fsm.ongoing(name)

            # The states that wait for the player.

            with m.State("TURN_START"):
                m.d.comb += self.ready.eq(1)
                with m.If(self.press_roll):
                    m.d.comb += self.roll.eq(1)
                    m.next = "TUMBLING"

            with m.State("ROLLED"):  # and a roll is left
                m.d.comb += self.ready.eq(1)
                with m.If(self.press_roll & ~self.held.all()):
                    m.d.comb += self.roll.eq(1)
                    m.next = "TUMBLING"
                with m.If(self.press_left | self.press_right | self.press_select):
                    m.next = "SEEK_RIGHT"

            with m.State("SCORING"):
                m.d.comb += [self.ready.eq(1), self.scoring.eq(1)]
                with m.If((self.press_roll | self.press_hold.any()) & rolls_left):
                    m.next = "ROLLED"
                with m.If(self.press_left):
                    m.d.comb += [move.eq(1), leftward.eq(1)]
                    m.next = "SEEK_LEFT"
                with m.If(self.press_right):
                    m.d.comb += move.eq(1)
                    m.next = "SEEK_RIGHT"
                with m.If(self.press_select):
                    m.d.comb += self.enter.eq(1)
                    m.next = "ENTERED"

            with m.State("GAME_OVER"):
                m.d.comb += self.ready.eq(1)

            # The states that pass by themselves.

            with m.State("TUMBLING"), m.If(~self.busy):
                with m.If(self.auto_enter):
                    m.d.comb += self.enter.eq(1)
                    m.next = "ENTERED"
                with m.Elif(rolls_left):
                    m.next = "ROLLED"
                with m.Else():
                    m.next = "SEEK_RIGHT"

            with m.State("SEEK_RIGHT"):  # for a category that is allowed
                m.d.comb += [self.scoring.eq(1), move.eq(~self.allowed)]
                with m.If(self.allowed):
                    m.next = "SCORING"

            with m.State("SEEK_LEFT"):
                m.d.comb += [self.scoring.eq(1), move.eq(~self.allowed), leftward.eq(1)]
                with m.If(self.allowed):
                    m.next = "SCORING"

            with m.State("ENTERED"), m.If(~self.busy):
                with m.If(self.full):
                    m.next = "GAME_OVER"
                with m.Elif(self.is_open):
                    m.next = "TURN_START"
                with m.Else():
                    m.d.comb += move.eq(1)

        self.state = fsm.state

        with m.If(move):
            left, right = minus_one(self.arrow, len(Category)), plus_one(self.arrow, len(Category))
            m.d.sync += self.arrow.eq(Mux(leftward, left, right))
        with m.If(self.rolls.any() & rolls_left):  # HOLD acts between two rolls, in either mode
            m.d.sync += self.held.eq(self.held ^ self.press_hold)
        with m.If(self.roll):
            m.d.sync += self.rolls.eq(plus_one(self.rolls))
        with m.If(self.enter):
            m.d.sync += [self.held.eq(0), self.rolls.eq(0)]
        return m
