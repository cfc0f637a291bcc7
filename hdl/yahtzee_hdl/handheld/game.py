"""The handheld's game, without time: clean presses and timeouts in, what to show out."""

from amaranth import EnableInserter, Module, ResetInserter, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..card import TOTAL_BITS, Card
from ..coach import CoachPort
from ..dice import DiceSource, Roller
from ..logic import exceeds, named
from ..rules import HouseRules
from .control import Control, State
from .ports import HandheldStatus, Ticks, Timeouts, buttons_layout

__all__ = ["HandheldGame"]


class HandheldGame(wiring.Component):
    """Joins the control FSM, roller, scorer and card, and adds what outlives a game: the high
    score, the new-game button and sleep.

    Everything moves only on a step. That keeps the LCD free of DC without a frame buffer.

    Parameters
    ----------
    rules : HouseRules
    scorer : component with the members of a Scorer
    coach : bool
        Adds HINT.
    pipelined : bool
        Puts a register before the scorer. No two steps may then come in a row.

    Members
    -------
    ticks : In(Ticks)
        ``step``, and ``beat``, which paces the tumble.
    buttons : In
        The :class:`Debouncer`'s ``pressed``, ``down`` and ``ready``. A press comes only
        together with ``step`` and ``ready``.
    timeouts : In(Timeouts)
    source : In(DiceSource)
    status : Out(HandheldStatus)
    coach : In(CoachPort)
        Only with ``coach``.

    Attributes
    ----------
    control, roller, scorer, card
        The parts, for probes, proofs and saves.
    best : Signal
        The high score.
    new_game : Signal
        High in the clock that clears the parts.
    """

    def __init__(
        self,
        rules: HouseRules,
        scorer: wiring.Component,
        *,
        coach: bool = False,
        pipelined: bool = False,
    ) -> None:
        self.pipelined = pipelined
        self.control = Control(rolls_a_turn=rules.rolls, coach=coach)
        self.roller = Roller()
        self.scorer = scorer
        self.card = Card(rules=rules)
        self.best = Signal(TOTAL_BITS)
        self.new_game = Signal()
        layout = buttons_layout(coach)
        buttons = {"pressed": Out(layout), "down": Out(layout), "ready": In(1, init=1)}
        members = {
            "ticks": In(Ticks),
            "buttons": In(wiring.Signature(buttons)),
            "timeouts": In(Timeouts),
            "source": In(DiceSource),
            "status": Out(HandheldStatus),
        }
        super().__init__(members | {"coach": In(CoachPort)} if coach else members)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        playing = named(m, "playing", self.ticks.step & ~self.timeouts.expired.sleep)
        m.submodules.scorer = self.scorer
        for name, part in [("control", self.control), ("roller", self.roller), ("card", self.card)]:
            m.submodules[name] = ResetInserter(self.new_game)(EnableInserter(playing)(part))

        self._play(m)
        self._show(m)
        self._new_game(m, playing)
        self._high_score(m, playing)
        self._sleep(m)
        if self.control.has_coach:
            self._ask_coach(m, playing)
        return m

    def _play(self, m: Module) -> None:
        control, roller, scorer, card = self.control, self.roller, self.scorer, self.card

        m.d.comb += [control.pressed.eq(self.buttons.pressed), self.buttons.ready.eq(control.ready)]

        wiring.connect(m, wiring.flipped(self.source), roller.source)
        m.d.comb += [
            roller.start.eq(control.roll),
            roller.held.eq(control.held),
            roller.shake.eq(self.ticks.beat),
            roller.land.eq(self.timeouts.expired.tumble),
            self.timeouts.restart.tumble.eq(~roller.rolling),
            control.rolling.eq(roller.rolling),
        ]

        m.d.comb += [
            card.category.eq(control.category),
            card.offered.eq(control.offered),
            card.enter.eq(control.enter),
            card.hundred.eq(scorer.bonus),
            control.full.eq(card.full),
            control.bonus_due.eq(card.bonus_due),
            control.counting.eq(card.counting),
        ]

        m.d.comb += [
            scorer.dice.eq(roller.dice),
            scorer.unfilled.eq(card.unfilled),
            scorer.has_fifty.eq(card.has_fifty),
            control.allowed.eq(scorer.allowed),
            control.open.eq(scorer.open),
            control.joker.eq(scorer.joker),
            control.earns_bonus.eq(scorer.bonus),
            control.automatic.eq(scorer.automatic),
        ]
        m.d["sync" if self.pipelined else "comb"] += scorer.category.eq(card.category)

        # The one register behind the scorer cuts the longest path in two. The FSM passes through
        # a state between any change of dice or category and an entry, so it is never stale then.
        points = Signal.like(scorer.points, reset_less=True)
        with m.If(self.ticks.step):
            m.d.sync += points.eq(scorer.points)
        m.d.comb += card.points.eq(points)

    def _show(self, m: Module) -> None:
        status, control, card = self.status, self.control, self.card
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
            status.high_score.eq(self.best),
            status.prompts.eq(control.prompts),
            status.busy.eq((control.state == State.TUMBLING) | card.counting | ~control.ready),
        ]

    def _new_game(self, m: Module, playing: Signal) -> None:
        """ON/NEW GAME acts once a hold. It lets a last entry reach the high score first, and the
        coach finish with the card."""
        down, acted = self.buttons.down.new_game, Signal()
        with m.If(~down):
            m.d.sync += acted.eq(0)
        with m.Elif(self.new_game):
            m.d.sync += acted.eq(1)
        must_wait = self.card.counting | self.control.consulting
        m.d.comb += [
            self.timeouts.restart.new_game.eq(~down),
            self.new_game.eq(playing & self.timeouts.expired.new_game & ~acted & ~must_wait),
        ]

    def _high_score(self, m: Module, playing: Signal) -> None:
        total, pressed, expired = self.card.total, self.buttons.pressed, self.timeouts.expired
        with m.If(playing & self.card.full & exceeds(total, self.best)):  # BCD sorts as binary
            m.d.sync += self.best.eq(total)

        shown = Signal()
        with m.If(self.ticks.step & (pressed.as_value().any() | expired.high_score)):
            m.d.sync += shown.eq(pressed.high_score & ~expired.sleep)
        m.d.comb += [
            self.timeouts.restart.high_score.eq(self.buttons.down.high_score),
            self.status.show_high_score.eq(shown),
        ]

    def _sleep(self, m: Module) -> None:
        """The game sleeps for as long as its timer is expired. The press that restarts the timer
        comes while the parts stand still, so it does nothing else."""
        pressed, asleep = self.buttons.pressed, self.timeouts.expired.sleep
        wakes = pressed.roll | pressed.new_game
        m.d.comb += [
            self.timeouts.restart.sleep.eq(wakes | pressed.as_value().any() & ~asleep),
            self.status.asleep.eq(asleep),
        ]

    def _ask_coach(self, m: Module, playing: Signal) -> None:
        """The coach runs on every clock, not on steps. The game holds still until it is done."""
        control, card, coach = self.control, self.card, self.coach
        m.d.comb += [
            coach.start.eq(playing & (control.state == State.ASKING)),
            coach.unfilled.eq(card.unfilled),
            coach.upper.eq(card.sub_total),  # no entry is on offer, so it is the plain sum
            coach.has_fifty.eq(card.has_fifty),
            coach.dice.eq(self.roller.dice),
            coach.rolls.eq(control.rolls),
            control.answered.eq(coach.done),
            control.best_keep.eq(coach.keep),
            control.best_category.eq(coach.category),
        ]
