"""The datapath: all that a control FSM steers, and all that follows from its outputs."""

from amaranth import Cat, EnableInserter, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..card import Card
from ..dice import DiceSource, FaceHolder, Roller
from ..enums import Enum
from ..logic import lowest_bit, named
from ..rules import Category, HouseRules
from ..scorer import ScorerPorts, is_automatic
from .control import ControlPorts
from .ports import GamePort

__all__ = ["Datapath", "Pace"]


class Pace(Enum, shape=2):
    """Where an entry stands, after the last step."""

    IDLE = 0
    ENTERED = 1
    SELECTED = 2  # SELECT was pressed, and the control gets the press in this step
    STALLED = 3  # the control asked for an entry, and had to wait


class Datapath(wiring.Component):
    """The roller and the card, between a dice source, a scorer and a control FSM. It keeps its side
    of the control's contract, and relies on nothing that the contract leaves open.

    Parameters
    ----------
    rules : HouseRules
    pipelined : bool
        Puts a register before the scorer. No two steps may then come in a row.

    Members
    -------
    step : In(1)
        Everything moves only on a step.
    shake, land : In(1)
    rolling : Out(1)
        As for the :class:`Roller`.
    counting : Out(1)
        The score is not final yet.
    source : In(DiceSource)
    scorer : In(ScorerPorts)
    control : In(ControlPorts)
    clock_control : Out(1)
        The control's clock enable.
    game : Out(GamePort)
        Its status leaves out the high score and sleep.

    Attributes
    ----------
    roller, card, pace, bonus
        For proofs and saves. ``bonus`` is the register behind the prompt.
    """

    step: In(1)
    shake: In(1)
    land: In(1)
    rolling: Out(1)
    counting: Out(1)
    source: In(DiceSource)
    scorer: In(ScorerPorts)
    control: In(ControlPorts)
    clock_control: Out(1)
    game: Out(GamePort)

    def __init__(self, rules: HouseRules, *, pipelined: bool = False) -> None:
        self.rules, self.pipelined = rules, pipelined
        self.roller, self.card = Roller(), Card(rules=rules)
        self.pace = Signal(Pace)
        self.bonus = Signal()
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.roller = EnableInserter(self.step)(self.roller)
        m.submodules.card = EnableInserter(self.step)(self.card)
        self._pace(m)
        self._roll(m)
        self._score(m)
        self._show(m)
        return m

    def _pace(self, m: Module) -> None:
        """The points come from a register, one step late, so SELECT reaches the control one step
        late too. If the control asks for an entry at any other time, it is stalled for one step."""
        control, pace, pressed = self.control, self.pace, self.game.pressed

        select = Signal()
        presses = {  # of those that come together, the first acts
            "right": control.press_right,
            "roll": control.press_roll,
            "select": select,
            "left": control.press_left,
            "hold": control.press_hold,
        }
        # `rolling` comes first of all, so no press acts in a tumble.
        buttons = Cat(self.rolling, *(pressed[name] for name in presses))
        stall = named(m, "stall", control.enter & (pace == Pace.IDLE))
        m.d.comb += [
            Cat(presses.values()).eq(lowest_bit(buttons)[1:]),
            control.press_select.eq(pace == Pace.SELECTED),
            # A press in a tumble is taken and dropped. At other busy times it waits.
            self.game.ready.eq(control.ready & (pace == Pace.IDLE) | self.rolling),
            control.busy.eq(self.rolling | (pace == Pace.ENTERED)),
            self.clock_control.eq(self.step & ~stall),
            self.card.enter.eq(control.enter & ~stall),
        ]

        with m.If(self.step):
            with m.If(control.enter):
                m.d.sync += pace.eq(Mux(stall, Pace.STALLED, Pace.ENTERED))
            with m.Else():
                m.d.sync += pace.eq(Mux(select, Pace.SELECTED, Pace.IDLE))

    def _roll(self, m: Module) -> None:
        roller, control = self.roller, self.control
        m.submodules.holder = holder = FaceHolder()
        wiring.connect(m, wiring.flipped(self.source), holder.source)
        wiring.connect(m, holder.newest, roller.source)
        m.d.comb += [
            holder.step.eq(self.step),
            roller.start.eq(control.roll),
            roller.held.eq(control.held),
            roller.shake.eq(self.shake),
            # A roll may begin while the last entry still counts, but does not end before it.
            roller.land.eq(self.land & ~self.counting),
            self.rolling.eq(roller.rolling),
        ]

    def _score(self, m: Module) -> None:
        control, scorer, card, dice = self.control, self.scorer, self.card, self.roller.dice

        automatic = named(m, "automatic", is_automatic(self.rules, dice, card.unfilled))
        at_yahtzee = control.arrow == Category.YAHTZEE
        m.d.comb += [
            control.auto_enter.eq(automatic & ~self.rolling),
            control.allowed.eq(scorer.allowed & (at_yahtzee | ~automatic)),
            control.is_open.eq(card.unfilled.bit_select(control.arrow.as_value(), 1)),
            control.full.eq(card.full),
            card.category.eq(Mux(automatic, Category.YAHTZEE, control.arrow)),
            card.offered.eq(control.scoring | control.enter),
            card.hundred.eq(scorer.bonus),
            scorer.dice.eq(dice),
            scorer.unfilled.eq(card.unfilled),
            scorer.has_fifty.eq(card.has_fifty),
            self.counting.eq(card.counting),
        ]
        m.d["sync" if self.pipelined else "comb"] += scorer.category.eq(card.category)

        # The one register behind the scorer cuts the longest path in two.
        with m.If(self.step):
            m.d.sync += card.points.eq(scorer.points)
            with m.If(control.roll):
                m.d.sync += self.bonus.eq(0)
            with m.If(card.enter & card.hundred | (self.pace == Pace.ENTERED) & card.bonus_due):
                m.d.sync += self.bonus.eq(1)

    def _show(self, m: Module) -> None:
        control, card, status = self.control, self.card, self.game.status
        in_turn, rolls_left = control.rolls.any(), control.rolls != self.rules.rolls
        m.d.comb += [
            status.dice.eq(self.roller.dice),
            status.held.eq(control.held),
            status.rolls.eq(control.rolls),
            status.unfilled.eq(card.unfilled),
            status.arrow.eq(control.arrow),
            status.scoring.eq(control.scoring),
            status.roll_value.eq(card.points),
            status.sub_total.eq(card.sub_total),
            status.score.eq(card.total),
            status.busy.eq(control.busy | card.counting | ~control.ready),
            self.game.upper.eq(card.upper),
            self.game.has_fifty.eq(card.has_fifty),
        ]

        prompts = status.prompts
        m.d.comb += [
            prompts.arrow.eq(control.scoring),
            prompts.roll.eq(~card.full & Mux(control.scoring, rolls_left, ~control.held.all())),
            prompts.hold.eq(in_turn & ~control.scoring),
            prompts.select.eq(in_turn),
            prompts.enter_score.eq(control.scoring & ~rolls_left),
            prompts.joker.eq(in_turn & self.scorer.joker),
            prompts.bonus.eq(self.bonus),
            prompts.game_over.eq(card.full),
        ]
