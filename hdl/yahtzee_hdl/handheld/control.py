"""The control FSM: what each button does in each state."""

from amaranth import Cat, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..enums import Enum
from ..logic import tabulate
from ..rules import DICE, ROLLS, Category
from .ports import Buttons, Prompts

__all__ = ["Control", "State"]


class State(Enum, shape=4):
    """The states that wait for the player, and (from 8) those that pass in a few steps.

    States that lead to one another mostly differ in one bit, which saves LUTs.
    """

    TURN_START = 0
    TUMBLING = 1
    ROLLED = 6
    SCORING = 2
    GAME_OVER = 4
    SEEK_RIGHT = 10  # the arrow looks for a category that is allowed
    SEEK_LEFT = 14
    FIFTY = 9  # the automatic entry
    ENTERED = 8  # the arrow looks for a category that is open


def _neighbour(code: int) -> int:
    """The arrow's next place; bit 4 sends it left. Codes past YAHTZEE, never seen, act like it."""
    leftward, arrow = divmod(code, 16)
    return (min(arrow, len(Category) - 1) + (-1 if leftward else 1)) % len(Category)


class Control(wiring.Component):
    """One game, from its first roll to its 13th entry. A reset starts the next.

    Members
    -------
    pressed : In(Buttons)
        Strobes; only while ``ready``. Of presses that come together one acts, or else the holds.
    rolling : In(1)
        The dice are not at rest.
    allowed, open, joker, hundred, automatic : In(1)
        The scorer's verdict on the dice and ``category``.
    bonus_due, full : In(1)
        From the card.
    state : Out(State)
    ready : Out(1)
        A press would be heard. It is low for at most 13 clocks.
    roll, enter : Out(1)
        Strobes for the roller and the card.
    category : Out(Category)
        The category for the scorer and the card.
    arrow : Out(Category)
    held : Out(5)
    rolls : Out(2)
    scoring : Out(1)
        Scoring mode.
    prompts : Out(Prompts)
    """

    pressed: In(Buttons)
    rolling: In(1)
    allowed: In(1)
    open: In(1)
    joker: In(1)
    hundred: In(1)
    automatic: In(1)
    bonus_due: In(1)
    full: In(1)

    state: Out(State)
    ready: Out(1)
    roll: Out(1)
    enter: Out(1)
    category: Out(Category)
    arrow: Out(Category)
    held: Out(DICE)
    rolls: Out(2)
    scoring: Out(1)
    prompts: Out(Prompts)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        pressed, prompts = self.pressed, self.prompts
        rolls_left = self.rolls != ROLLS
        can_roll = ~self.held.all()
        toggle = Signal()  # the HOLD buttons act
        move = Signal()  # the arrow takes a step
        leftward = Signal()

        def go(state: State) -> None:
            m.d.sync += self.state.eq(state)

        def do(*strobes: Signal) -> None:
            m.d.comb += [strobe.eq(1) for strobe in strobes]

        m.d.comb += self.category.eq(self.arrow)

        with m.Switch(self.state):
            with m.Case(State.TURN_START):
                do(self.ready, prompts.roll)
                with m.If(pressed.roll):
                    do(self.roll)
                    go(State.TUMBLING)

            with m.Case(State.TUMBLING):
                do(self.ready)
                m.d.comb += self.category.eq(Category.YAHTZEE)
                with m.If(~self.rolling):
                    with m.If(self.automatic):
                        go(State.FIFTY)
                    with m.Elif(rolls_left):
                        go(State.ROLLED)
                    with m.Else():
                        go(State.SEEK_RIGHT)

            with m.Case(State.ROLLED):
                do(self.ready, prompts.hold, prompts.select)
                m.d.comb += prompts.roll.eq(can_roll)
                with m.If(pressed.roll & can_roll):
                    do(self.roll)
                    go(State.TUMBLING)
                with m.Elif(pressed.left | pressed.right | pressed.select):
                    go(State.SEEK_RIGHT)
                with m.Else():
                    do(toggle)

            with m.Case(State.SCORING):
                do(self.ready, self.scoring, prompts.arrow, prompts.select)
                m.d.comb += [prompts.roll.eq(rolls_left), prompts.enter_score.eq(~rolls_left)]
                with m.If(pressed.left):
                    do(move, leftward)
                    go(State.SEEK_LEFT)
                with m.Elif(pressed.right):
                    do(move)
                    go(State.SEEK_RIGHT)
                with m.Elif(pressed.select):
                    do(self.enter)
                    go(State.ENTERED)
                with m.Elif((pressed.roll | pressed.hold.any()) & rolls_left):
                    do(toggle)
                    go(State.ROLLED)

            with m.Case(State.SEEK_LEFT, State.SEEK_RIGHT):
                do(self.scoring)
                m.d.comb += leftward.eq(self.state == State.SEEK_LEFT)
                with m.If(self.allowed):
                    go(State.SCORING)
                with m.Else():
                    do(move)

            with m.Case(State.FIFTY):
                m.d.comb += self.category.eq(Category.YAHTZEE)
                do(self.enter)
                go(State.ENTERED)

            with m.Case(State.ENTERED):
                with m.If(self.full):
                    go(State.GAME_OVER)
                with m.Elif(self.open):
                    go(State.TURN_START)
                with m.Else():
                    do(move)

            with m.Case(State.GAME_OVER):
                do(self.ready, prompts.game_over)

        m.d.comb += prompts.joker.eq(self.joker & prompts.select)

        with m.If(move):
            m.d.sync += self.arrow.eq(tabulate(_neighbour, Cat(self.arrow, leftward)))

        with m.If(toggle):
            m.d.sync += self.held.eq(self.held ^ pressed.hold)
        with m.If(self.roll):
            m.d.sync += self.rolls.eq(tabulate(lambda n: (n + 1) % 4, self.rolls))
        with m.If(self.state == State.ENTERED):
            m.d.sync += [self.held.eq(0), self.rolls.eq(0)]

        bonus = Signal()
        m.d.comb += prompts.bonus.eq(bonus)
        with m.If(self.roll):
            m.d.sync += bonus.eq(0)
        with m.If(self.enter & self.hundred | (self.state == State.ENTERED) & self.bonus_due):
            m.d.sync += bonus.eq(1)

        return m
