"""The control FSM: what each button does in each state."""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..enums import Enum
from ..logic import minus_one, one_of, plus_one, reaches
from ..rules import DICE, MOST_ROLLS, Category
from .ports import Prompts, buttons_layout

__all__ = ["Control", "State"]


class State(Enum, shape=4):
    """The states that wait for the player, and (from ``PASSING`` up) those that pass by themselves.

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
    ASKING = 11  # only with a coach
    THINKING = 15


PASSING = 8


class Control(wiring.Component):
    """One game, from its first roll to its 13th entry. A reset starts the next.

    Parameters
    ----------
    rolls_a_turn : int
    coach : bool
        Adds HINT.

    Members
    -------
    pressed : In(buttons_layout(coach=True))
        Strobes; only while ``ready``. Of presses that come together one acts, or else the holds.
    ready : Out(1)
        A press would be heard. It is low for at most 13 clocks, and while ``consulting``.
    roll : Out(1)
    rolling : In(1)
        The :class:`Roller`'s ``start`` and ``rolling``.
    category, offered, enter : Out
    full, bonus_due, counting : In(1)
        The :class:`Card`'s.
    allowed, open, joker, earns_bonus, automatic : In(1)
        The :class:`Scorer`'s, on the dice and ``category``.
    answered, best_keep, best_category : In
        The coach's. Whatever they are, the game keeps to the rules.
    consulting : Out(1)
        From HINT until the advice is taken.
    state, arrow, held, rolls, prompts : Out
    scoring : Out(1)
        Scoring mode.

    Attributes
    ----------
    bonus : Signal
        The register behind ``prompts.bonus``, for saves.
    """

    pressed: In(buttons_layout(coach=True))
    ready: Out(1, init=1)

    roll: Out(1)
    rolling: In(1)

    category: Out(Category)
    offered: Out(1)
    enter: Out(1)
    full: In(1)
    bonus_due: In(1)
    counting: In(1)

    allowed: In(1)
    open: In(1)
    joker: In(1)
    earns_bonus: In(1)
    automatic: In(1)

    answered: In(1)
    best_keep: In(DICE)
    best_category: In(Category)
    consulting: Out(1)

    state: Out(State)
    arrow: Out(Category)
    held: Out(DICE)
    rolls: Out(2)
    prompts: Out(Prompts)
    scoring: Out(1)

    def __init__(self, *, rolls_a_turn: int = MOST_ROLLS, coach: bool = False) -> None:
        self.rolls_a_turn, self.has_coach = rolls_a_turn, coach
        self.bonus = Signal()
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        pressed, prompts, roll, enter = self.pressed, self.prompts, self.roll, self.enter
        hint = pressed.hint if self.has_coach else 0
        rolls_left = self.rolls != self.rolls_a_turn
        can_roll = ~self.held.all()

        toggle = Signal()  # the HOLD buttons act
        move = Signal()  # the arrow takes a step
        leftward = Signal()

        def go(state: State) -> None:
            m.d.sync += self.state.eq(state)

        def do(*strobes: Signal) -> None:
            m.d.comb += [strobe.eq(1) for strobe in strobes]

        m.d.comb += [self.ready.eq(~reaches(self.state, PASSING)), self.category.eq(self.arrow)]

        with m.Switch(self.state):
            with m.Case(State.TURN_START):
                do(prompts.roll)
                with m.If(pressed.roll):
                    do(roll)
                    go(State.TUMBLING)

            with m.Case(State.TUMBLING):
                m.d.comb += self.category.eq(Category.YAHTZEE)
                # A roll may begin while the last entry still counts, but does not end before it.
                with m.If(~self.rolling & ~self.counting):
                    with m.If(self.automatic):
                        go(State.FIFTY)
                    with m.Elif(rolls_left):
                        go(State.ROLLED)
                    with m.Else():
                        go(State.SEEK_RIGHT)

            with m.Case(State.ROLLED):
                do(prompts.hold, prompts.select)
                m.d.comb += [prompts.roll.eq(can_roll), prompts.joker.eq(self.joker)]
                with m.If(pressed.roll & can_roll):
                    do(roll)
                    go(State.TUMBLING)
                with m.Elif(pressed.left | pressed.right | pressed.select):
                    go(State.SEEK_RIGHT)
                with m.Elif(hint):
                    go(State.ASKING)
                with m.Else():
                    do(toggle)

            with m.Case(State.SCORING):
                do(self.scoring, prompts.arrow, prompts.select)
                m.d.comb += [prompts.roll.eq(rolls_left), prompts.enter_score.eq(~rolls_left)]
                m.d.comb += prompts.joker.eq(self.joker)
                with m.If(pressed.left):
                    do(move, leftward)
                    go(State.SEEK_LEFT)
                with m.Elif(pressed.right):
                    do(move)
                    go(State.SEEK_RIGHT)
                with m.Elif(pressed.select):
                    do(enter)
                    go(State.ENTERED)
                with m.Elif((pressed.roll | pressed.hold.any()) & rolls_left):
                    do(toggle)
                    go(State.ROLLED)
                with m.Elif(hint):
                    go(State.ASKING)

            with m.Case(State.SEEK_LEFT, State.SEEK_RIGHT):
                do(self.scoring)
                m.d.comb += leftward.eq(self.state == State.SEEK_LEFT)
                with m.If(self.allowed):
                    go(State.SCORING)
                with m.Else():
                    do(move)

            with m.Case(State.FIFTY):
                m.d.comb += self.category.eq(Category.YAHTZEE)
                do(enter)
                go(State.ENTERED)

            with m.Case(State.ENTERED):
                m.d.sync += [self.held.eq(0), self.rolls.eq(0)]
                with m.If(self.full):
                    go(State.GAME_OVER)
                with m.Elif(self.open):
                    go(State.TURN_START)
                with m.Else():
                    do(move)

            with m.Case(State.GAME_OVER):
                do(prompts.game_over)

        with m.If(move):
            left, right = minus_one(self.arrow, len(Category)), plus_one(self.arrow, len(Category))
            m.d.sync += self.arrow.eq(Mux(leftward, left, right))
        with m.If(toggle):
            m.d.sync += self.held.eq(self.held ^ pressed.hold)
        with m.If(roll):
            m.d.sync += [self.rolls.eq(plus_one(self.rolls)), self.bonus.eq(0)]
        with m.If(enter & self.earns_bonus | (self.state == State.ENTERED) & self.bonus_due):
            m.d.sync += self.bonus.eq(1)

        m.d.comb += [prompts.bonus.eq(self.bonus), self.offered.eq(self.scoring | enter)]
        if self.has_coach:
            self._take_advice(m, rolls_left)
        return m

    def _take_advice(self, m: Module, rolls_left: Signal) -> None:
        """HINT does what a perfect player's fingers would, short of the last press."""
        prompts, advised = self.prompts, Signal()

        m.d.comb += self.consulting.eq(one_of(self.state, State.ASKING, State.THINKING))
        with m.If(self.state == State.ASKING):
            m.d.sync += self.state.eq(State.THINKING)
        with m.If((self.state == State.THINKING) & self.answered):
            m.d.sync += advised.eq(1)
            with m.If(rolls_left & ~self.best_keep.all()):
                m.d.sync += [self.held.eq(self.best_keep), self.state.eq(State.ROLLED)]
            with m.Else():
                # The search ends at once, unless the coach has named what the rules forbid.
                m.d.sync += self.state.eq(State.SEEK_RIGHT)
                with m.If(one_of(self.best_category, *Category)):
                    m.d.sync += self.arrow.eq(self.best_category)

        # Until the next press, only the advised prompt flashes.
        with m.If(self.pressed.as_value().any()):
            m.d.sync += advised.eq(0)
        with m.If(advised):
            m.d.comb += [prompts.hold.eq(0), prompts.joker.eq(0), prompts.enter_score.eq(0)]
            with m.If(self.scoring):
                m.d.comb += prompts.roll.eq(0)
            with m.Else():
                m.d.comb += prompts.select.eq(0)
