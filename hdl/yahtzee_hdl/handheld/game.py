"""The handheld's game. It takes debounced presses and timeouts, and gives the status to show."""

from amaranth import EnableInserter, Module, ResetInserter, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..card import TOTAL_BITS
from ..coach import CoachPort
from ..dice import DiceSource
from ..logic import exceeds, named
from ..rules import HouseRules
from .datapath import Datapath
from .hint import Hint
from .ports import Buttons, HandheldStatus, Ticks, Timeouts, buttons_layout

__all__ = ["HandheldGame"]


class HandheldGame(wiring.Component):
    """Joins a control FSM and a scorer to the datapath, and adds what outlives a game: the high
    score, the new-game button and sleep.

    Everything moves only on a step. That keeps the LCD free of DC without a frame buffer.

    Parameters
    ----------
    rules : HouseRules
    scorer : component with the members of ``ScorerPorts``
    control : component with the members of ``ControlPorts``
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
    control, scorer, datapath, hint
        The parts, for probes, proofs and saves. ``hint`` is None without a coach.
    best : Signal
        The high score.
    new_game : Signal
        High in the clock that clears the parts.
    """

    def __init__(
        self,
        rules: HouseRules,
        scorer: wiring.Component,
        control: wiring.Component,
        *,
        coach: bool = False,
        pipelined: bool = False,
    ) -> None:
        self.pipelined = pipelined
        self.scorer, self.control = scorer, control
        self.datapath = Datapath(rules, pipelined=pipelined)
        self.hint = Hint(rules) if coach else None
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

        datapath, control, hint = self.datapath, self.control, self.hint
        playing = named(m, "playing", self.ticks.step & ~self.timeouts.expired.sleep)
        cleared = ResetInserter(self.new_game)
        m.submodules.scorer = self.scorer
        m.submodules.datapath = cleared(datapath)
        m.submodules.control = cleared(EnableInserter(datapath.clock_control)(control))

        wiring.connect(m, datapath.source, wiring.flipped(self.source))
        wiring.connect(m, datapath.scorer, self.scorer)
        wiring.connect(m, datapath.control, control)
        m.d.comb += [
            datapath.step.eq(playing),
            datapath.shake.eq(self.ticks.beat),
            datapath.land.eq(self.timeouts.expired.tumble),
            self.timeouts.restart.tumble.eq(~datapath.rolling),
        ]

        if hint:
            m.submodules.hint = cleared(EnableInserter(playing)(hint))
            wiring.connect(m, hint.game, datapath.game)
            wiring.connect(m, hint.coach, wiring.flipped(self.coach))
            m.d.comb += [hint.step.eq(playing), hint.pressed.eq(self.buttons.pressed.hint)]

        game = hint.player if hint else datapath.game
        m.d.comb += [
            game.pressed.eq(self.buttons.pressed.as_value()[: Buttons.as_shape().size]),
            self.buttons.ready.eq(game.ready),
            self.status.eq(game.status),
        ]
        self._new_game(m, playing)
        self._high_score(m, playing)
        self._sleep(m)
        return m

    def _new_game(self, m: Module, playing: Signal) -> None:
        """ON/NEW GAME acts once each time that it is held. It waits until the last entry has
        reached the high score, and until the coach has finished with the card."""
        down, acted = self.buttons.down.new_game, Signal()
        with m.If(~down):
            m.d.sync += acted.eq(0)
        with m.Elif(self.new_game):
            m.d.sync += acted.eq(1)
        must_wait = self.datapath.counting | (self.hint.thinking if self.hint else 0)
        m.d.comb += [
            self.timeouts.restart.new_game.eq(~down),
            self.new_game.eq(playing & self.timeouts.expired.new_game & ~acted & ~must_wait),
        ]

    def _high_score(self, m: Module, playing: Signal) -> None:
        total, pressed, expired = self.status.score, self.buttons.pressed, self.timeouts.expired
        is_record = exceeds(total, self.best)  # BCD numbers compare as binary ones do
        with m.If(playing & self.status.prompts.game_over & is_record):
            m.d.sync += self.best.eq(total)

        shown = Signal()
        with m.If(self.ticks.step & (pressed.as_value().any() | expired.high_score)):
            m.d.sync += shown.eq(pressed.high_score & ~expired.sleep)
        m.d.comb += [
            self.timeouts.restart.high_score.eq(self.buttons.down.high_score),
            self.status.high_score.eq(self.best),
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
