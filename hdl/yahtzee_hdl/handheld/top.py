"""The handheld, put together."""

import math

from amaranth import Cat, Elaboratable, Module, ResetInserter, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from ..coach import MOST_CLOCKS, CoachPort, chosen_coach
from ..dice import DiceSource, LfsrDice
from ..io.buttons import Debouncer
from ..io.glass import PHASES, GlassDriver, SegmentPort
from ..rules import DICE, AnyRules, HouseRules, Rules
from ..scorer import Scorer
from ..top_ports import forward_ports
from .control import Control
from .displays import Glass, pins_of
from .encoder import SegmentEncoder
from .game import HandheldGame
from .ports import buttons_layout
from .self_test import SelfTest
from .timebase import TUMBLE_S, Timebase

__all__ = ["COACH_CLOCK_HZ", "WATCH_CRYSTAL_HZ", "Handheld", "HandheldCore"]

WATCH_CRYSTAL_HZ = 32768
#: From this clock up, a hint always shows within 0.3 s. The coach can think during the tumble, and
#: for 0.2 s after the press.
COACH_CLOCK_HZ = 1000 * math.ceil(MOST_CLOCKS / (TUMBLE_S + 0.2) / 1000)


class HandheldCore(wiring.Component):
    """The handheld from its buttons to its segments: you add a dice source and a display driver.

    Parameters
    ----------
    clock_hz : float
        At least 1,024.
    rules : Rules, str or HouseRules
    scorer : component with the members of ``ScorerPorts``, optional
        In place of a :class:`Scorer`.
    control : component with the members of ``ControlPorts``, optional
        In place of a :class:`Control`.
    encoder : component with the members of ``EncoderPorts``, optional
        In place of a :class:`SegmentEncoder`.
    coach : bool
        Adds ``hint`` to ``buttons``, and the port ``coach``.
    pipelined : bool
        As for :class:`Handheld`. ``face`` then changes a clock later.

    Members
    -------
    buttons : In(Buttons)
        High while pressed. They may be asynchronous, and bounce.
    source : In(DiceSource)
    face : Out(SegmentPort)
        What the display should show. It changes only at the end of a clock with ``step``.
    phase : Out(3)
    step : Out(1)
        For a :class:`GlassDriver`'s ``phase`` and ``pair_ends``.
    coach : In(CoachPort)
        Only with ``coach``.

    Attributes
    ----------
    timebase : Timebase
    game : HandheldGame
    """

    def __init__(
        self,
        *,
        clock_hz: float,
        rules: AnyRules = Rules.HANDHELD,
        scorer: wiring.Component | None = None,
        control: wiring.Component | None = None,
        encoder: wiring.Component | None = None,
        coach: bool = False,
        pipelined: bool = False,
    ) -> None:
        rules = HouseRules.of(rules)
        scorer = Scorer(rules=rules) if scorer is None else scorer
        control = Control(rules=rules) if control is None else control
        self.timebase = Timebase(clock_hz=clock_hz, pipelined=pipelined)
        self.game = HandheldGame(rules, scorer, control, coach=coach, pipelined=pipelined)
        self._encoder = SegmentEncoder() if encoder is None else encoder
        members = {
            "buttons": In(buttons_layout(coach)),
            "source": In(DiceSource),
            "face": Out(SegmentPort),
            "phase": Out(range(PHASES)),
            "step": Out(1),
        }
        super().__init__(members | {"coach": In(CoachPort)} if coach else members)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.timebase = timebase = self.timebase
        m.submodules.debouncer = debouncer = Debouncer(self.buttons.shape())
        m.submodules.game = game = self.game
        m.submodules.encoder = encoder = self._encoder

        wiring.connect(m, timebase.ticks, game.ticks, encoder.ticks)
        wiring.connect(m, timebase.timeouts, game.timeouts)
        m.d.comb += [
            debouncer.pins.eq(self.buttons),
            debouncer.sample.eq(timebase.ticks.sample),
            debouncer.ready.eq(game.buttons.ready),
            game.buttons.pressed.eq(debouncer.pressed),
            game.buttons.down.eq(debouncer.down),
        ]
        status = Signal.like(game.status, reset_less=True)  # it follows a reset, a clock later
        m.d["sync" if game.pipelined else "comb"] += status.eq(game.status)
        m.d.comb += encoder.status.eq(status)
        # Prompts come back lit after each press, so that the player sees its effect at once.
        m.d.comb += timebase.restart_flash.eq(game.status.busy | game.timeouts.restart.sleep)

        wiring.connect(m, wiring.flipped(self.source), game.source)
        wiring.connect(m, wiring.flipped(self.face), encoder.port)
        m.d.comb += [self.phase.eq(timebase.ticks.phase), self.step.eq(timebase.ticks.step)]
        if game.hint:
            wiring.connect(m, wiring.flipped(self.coach), game.coach)
        return m


class Handheld(wiring.Component):
    """All that lies between the buttons and the display. Every bitstream and export has this top.

    Parameters
    ----------
    clock_hz : float
        At least 1,024.
    rules : Rules, str or HouseRules
    scorer : component with the members of ``ScorerPorts``, optional
        In place of a :class:`Scorer`.
    dice : component with the members of ``DiceSource``, optional
        In place of the LFSR.
    glass : component with the members of ``GlassPorts``, optional
        In place of a :class:`GlassDriver`, in the plain display.
    control : component with the members of ``ControlPorts``, optional
        In place of a :class:`Control`.
    encoder : component with the members of ``EncoderPorts``, optional
        In place of a :class:`SegmentEncoder`. The self-test takes its ``echoes``.
    display : component with ``game: In(DisplayPort)``, optional
        In place of the plain glass; see ``displays.py``.
    coach : bool, or component with the members of ``CoachPort``
        Adds HINT. Below ``COACH_CLOCK_HZ``, a hint early in a turn may take over 0.3 s.
        With ``scorer``, give a ``Coach`` with a scorer of its own.
    self_test : bool
        Adds the :class:`SelfTest` and the LEDs, as a board has them.
    pipelined : bool
        For a slow FPGA at a pixel clock. The game moves only once in many clocks, so registers can
        cut its three longest paths and change nothing in it. On LCD glass, their delay would leave
        a DC voltage.

    Members
    -------
    btn_roll, btn_hold, btn_left, btn_right, btn_select, btn_new_game, btn_high_score : In
        High while pressed. They may be asynchronous, and bounce. ``btn_hold[0]`` is the left die.
    btn_hint : In(1)
        Only with ``coach``.
    leds : Out(5)
        Only with ``self_test``.
    com, com_oe, seg : Out
        As :class:`GlassDriver`. Another display has its own pins here.

    Attributes
    ----------
    core, dice, encoder, display, coach, self_test
        The parts. The last two may be None.
    """

    def __init__(
        self,
        *,
        clock_hz: float = WATCH_CRYSTAL_HZ,
        rules: AnyRules = Rules.HANDHELD,
        scorer: wiring.Component | None = None,
        dice: wiring.Component | None = None,
        glass: wiring.Component | None = None,
        control: wiring.Component | None = None,
        encoder: wiring.Component | None = None,
        display: wiring.Component | None = None,
        coach: wiring.Component | bool = False,
        self_test: bool = False,
        pipelined: bool = False,
    ) -> None:
        if glass is not None and display is not None:
            raise ValueError("glass is for the plain display: give the driver to your own")
        self.coach = chosen_coach(coach, rules, scorer)
        self.encoder = SegmentEncoder() if encoder is None else encoder
        self.core = HandheldCore(
            clock_hz=clock_hz,
            rules=rules,
            scorer=scorer,
            control=control,
            encoder=self.encoder,
            coach=bool(coach),
            pipelined=pipelined,
        )
        self.dice = LfsrDice() if dice is None else dice
        self.display = Glass(glass or GlassDriver()) if display is None else display
        self.self_test = (
            SelfTest(self.core.buttons.shape(), self.encoder.echoes) if self_test else None
        )

        layout = data.Layout.cast(buttons_layout(bool(coach)))
        self._buttons = {f"btn_{name}": In(field.width) for name, field in layout}
        leds = {"leds": Out(DICE)} if self_test else {}
        super().__init__(self._buttons | leds | pins_of(self.display))

    def elaborate(self, platform: object) -> Module:
        m = Module()
        core, test, shown = self.core, self.self_test, self.display.game

        # The game also gets the presses made in the self-test, so it is reset when that ends.
        def restarted(part: wiring.Component) -> Elaboratable:
            return ResetInserter(test.ended)(part) if test else part

        m.submodules.dice = self.dice
        m.submodules.core = restarted(core)
        m.submodules.display = self.display

        pins = Cat(getattr(self, name) for name in self._buttons)
        m.d.comb += core.buttons.eq(pins | shown.buttons)
        wiring.connect(m, self.dice, core.source)
        wiring.connect(m, core.timebase.ticks, shown.ticks)
        forward_ports(m, self.display, self, pins_of(self.display))

        if self.coach:
            m.submodules.coach = restarted(self.coach)
            forward_ports(m, self.coach, wiring.flipped(core.coach), CoachPort.members)

        if test:
            m.submodules.self_test = test
            wiring.connect(m, core.timebase.ticks, test.ticks)
            wiring.connect(m, core.face, test.contents)
            wiring.connect(m, test.shown, shown.contents)
            m.d.comb += [
                test.pins.eq(pins),
                test.pressed.eq(core.game.buttons.pressed),
                test.down.eq(core.game.buttons.down),
                test.held.eq(core.game.status.held),
                self.leds.eq(test.leds),
            ]
        else:
            wiring.connect(m, core.face, shown.contents)
        return m
