"""A few characters cannot show the whole game at once, so pages take turns."""

from amaranth import Module, Mux, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..enums import Enum
from ..logic import any_of, one_of
from ..rules import UPPER
from .ports import HandheldStatus, Ticks

__all__ = ["Page", "Pager"]


class Page(Enum, shape=4):
    """In the order of their turns."""

    DICE = 0
    JOKER = 1
    MAY_HOLD = 2
    MAY_SELECT = 3
    MAY_ROLL = 4
    LAST_DICE = 5
    CATEGORY = 6
    BONUS = 7
    TOTAL = 8
    SUB_TOTAL = 9
    SELECT = 10
    ENTER = 11
    ROLL = 12
    GAME = 13
    OVER = 14
    HIGH_SCORE = 15


#: How long each page stays, in beats of 1/8 s.
DURATIONS = dict.fromkeys(Page, 8) | {Page.DICE: 16, Page.CATEGORY: 24, Page.TOTAL: 16}


def _due(status: HandheldStatus) -> dict[Page, Value]:
    """The condition for showing each page. At least one is always true."""
    prompts, in_turn = status.prompts, status.rolls != 0
    marking = in_turn & ~status.scoring
    return {
        Page.DICE: in_turn,
        Page.JOKER: prompts.joker,
        Page.MAY_HOLD: marking & prompts.hold,
        Page.MAY_SELECT: marking & prompts.select,
        Page.MAY_ROLL: marking & prompts.roll,
        Page.LAST_DICE: ~in_turn & status.dice[0].any(),
        Page.CATEGORY: status.scoring,
        Page.BONUS: prompts.bonus,
        Page.TOTAL: ~in_turn,
        Page.SUB_TOTAL: ~in_turn | status.scoring & one_of(status.arrow, *UPPER),
        Page.SELECT: status.scoring & ~prompts.enter_score,
        Page.ENTER: prompts.enter_score,
        Page.ROLL: ~in_turn & prompts.roll,
        Page.GAME: prompts.game_over,
        Page.OVER: prompts.game_over,
    }


class Pager(wiring.Component):
    """Shows the due pages in turn, and jumps to the page that a press has changed.

    Members
    -------
    status : In(HandheldStatus)
    ticks : In(Ticks)
    page : Out(Page)
        It changes only with ``status``, or at the end of a step.
    """

    status: In(HandheldStatus)
    ticks: In(Ticks)
    page: Out(Page)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        status, ticks = self.status, self.ticks

        # The game is busy for a moment after each roll, move of the arrow, hint and entry.
        # A roll can run on into scoring mode or the automatic 50, and its dice must be seen first.
        rolls_before, rolled = Signal.like(status.rolls), Signal()
        rolling = status.busy & (rolled | (status.rolls > rolls_before))
        with m.If(ticks.step):
            m.d.sync += [rolls_before.eq(status.rolls), rolled.eq(rolling)]

        # Show the first page that is due from `start` on, or else the first of all that is.
        turn, start, page = Signal(range(len(Page))), Signal(range(len(Page))), Signal(Page)
        m.d.comb += start.eq(turn)
        with m.If(status.busy):
            m.d.comb += start.eq(Mux(rolling, Page.DICE, Page.CATEGORY))
        due = list(_due(status).items())
        onward = [(each, is_due & (start <= each.value)) for each, is_due in due]
        for each, chosen in reversed(onward + due):  # of assignments, the last one wins
            with m.If(chosen):
                m.d.comb += page.eq(each)

        age = Signal(range(max(DURATIONS.values())))
        over = any_of((page == each) & (age == beats - 1) for each, beats in DURATIONS.items())
        with m.If(ticks.step):
            with m.If(status.busy | (page.as_value() != turn)):
                m.d.sync += [turn.eq(page), age.eq(0)]
            with m.Elif(ticks.beat & over):
                m.d.sync += [turn.eq(turn + 1), age.eq(0)]
            with m.Elif(ticks.beat):
                m.d.sync += age.eq(age + 1)

        m.d.comb += self.page.eq(Mux(status.show_high_score, Page.HIGH_SCORE, page))
        return m
