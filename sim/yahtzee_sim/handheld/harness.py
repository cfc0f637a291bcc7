"""The handheld as engines run it: with loaded dice, a seed, probes and a backdoor for saves."""

from collections.abc import Callable

from amaranth import Cat, EnableInserter, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from yahtzee_hdl import Handheld, LfsrDice, Rules
from yahtzee_hdl.coach import CoachPort
from yahtzee_hdl.handheld.datapath import Datapath
from yahtzee_hdl.handheld.encoder import SegmentEncoder
from yahtzee_hdl.handheld.ports import BUTTON_PINS
from yahtzee_hdl.handheld.timebase import MIN_CLOCK_HZ, clocks_a_phase
from yahtzee_hdl.io.glass import COMMONS, LINES, PHASES
from yahtzee_hdl.rules import DICE, FACE, POINTS_BITS
from yahtzee_parts.edition import AnyEdition, Edition

from ..dice import LoadedDice
from .saves.backdoor import Backdoor
from .saves.last_move import LastMove

__all__ = ["CLOCK_HZ", "FRAME_CYCLES", "EncoderMaker", "Harness", "cycles_of"]

#: Every engine's clock. A seed's dice depend on it.
CLOCK_HZ = MIN_CLOCK_HZ
FRAME_CYCLES = PHASES * clocks_a_phase(CLOCK_HZ)  # of the LCD
#: The most clocks that the game stands still for one hint, so that no coach can hang an engine.
PATIENCE = 2**17 - 1

#: Makes an encoder for the handheld, as its class does.
EncoderMaker = Callable[[], wiring.Component]


def cycles_of(seconds: float) -> int:
    return round(seconds * CLOCK_HZ)


class _CoachOutside(wiring.Component):
    """Stands in the handheld for a coach that is outside it."""

    def elaborate(self, platform: object) -> Module:
        return Module()


class Harness(wiring.Component):
    """The handheld, ready to be simulated.

    Members
    -------
    buttons : In(12)
        In the order of ``Button``.
    faces : In(15)
        The loaded dice.
    seed : In(31)
        A reset loads it into the LFSR.
    com, com_oe, seg : Out
    phase, step : Out
        The handheld's ticks.
    thinking : Out(1)
        Only the coach takes this clock. An engine does not count it, so a hint takes no game
        time, and the dice are the same with and without a coach.
    lfsr, ready, busy, category, points, allowed, joker, bonus : Out
        Probes, to show a learner the inside; no game depends on them.
    breach : Out(1)
        A user's control has given a strobe that its contract forbids.
    saved, given, possible, register, restored
        The :class:`Backdoor`'s.
    move
        The :class:`LastMove`'s.
    """

    def __init__(
        self, edition: AnyEdition = Rules.HANDHELD, *, encoder: EncoderMaker = SegmentEncoder
    ) -> None:
        edition = Edition.of(edition)
        self.dice, self._own_control = LoadedDice(edition), bool(edition.control)
        self.handheld = Handheld(
            clock_hz=CLOCK_HZ,
            rules=edition.rules,
            scorer=edition.part("scorer"),
            dice=self.dice,
            glass=edition.part("glass"),
            control=edition.part("control"),
            encoder=encoder(),
            coach=edition.coach and _CoachOutside(CoachPort),
        )
        self.backdoor = Backdoor(self.handheld.core, edition)
        self.last_move = LastMove(self.handheld.core.game)
        self.coach = edition.new_coach() if edition.coach else None
        super().__init__(
            {
                "buttons": In(len(BUTTON_PINS)),
                "faces": In(DICE * FACE),
                "seed": In(LfsrDice.WIDTH, init=LfsrDice.START),
                "com": Out(COMMONS),
                "com_oe": Out(COMMONS),
                "seg": Out(LINES),
                "phase": Out(range(PHASES)),
                "step": Out(1),
                "thinking": Out(1),
                "lfsr": Out(LfsrDice.WIDTH),
                "ready": Out(1),
                "busy": Out(1),
                "breach": Out(1),
                "category": Out(4),
                "points": Out(POINTS_BITS),
                "allowed": Out(1),
                "joker": Out(1),
                "bonus": Out(1),
                **self.backdoor.signature.members,
                **self.last_move.signature.members,
            }
        )
        # The very same signals: amaranth.sim would copy each of them on every clock.
        for part in (self.backdoor, self.last_move):
            for name in part.signature.members:
                setattr(self, name, getattr(part, name))

    def elaborate(self, platform: object) -> Module:
        m = Module()
        handheld = self.handheld
        game, ticks = handheld.core.game, handheld.core.timebase.ticks
        if self.coach:
            m.submodules.handheld = EnableInserter(~self.thinking)(handheld)
            self._consult(m, self.coach)
        else:
            m.submodules.handheld = handheld
        m.submodules.backdoor = self.backdoor
        m.submodules.last_move = self.last_move

        ports, roller = handheld.signature.members, game.datapath.roller
        pins = (getattr(handheld, port)[bit] for port, bit in BUTTON_PINS.values() if port in ports)
        m.d.comb += [
            Cat(pins).eq(self.buttons),
            self.dice.faces.eq(self.faces),
            self.dice.position.eq(Mux(roller.tumbling, 0, roller.position)),
            self.dice.lfsr.seed.eq(self.seed),
            self.com.eq(handheld.com),
            self.com_oe.eq(handheld.com_oe),
            self.seg.eq(handheld.seg),
            self.phase.eq(ticks.phase),
            self.step.eq(ticks.step),
            self.lfsr.eq(self.dice.lfsr.state),
            self.ready.eq(game.control.ready),
            self.busy.eq(game.control.busy),
            self.category.eq(game.scorer.category),
            self.points.eq(game.scorer.points),
            self.allowed.eq(game.scorer.allowed),
            self.joker.eq(game.scorer.joker),
            self.bonus.eq(game.scorer.bonus),
        ]
        if self._own_control:
            self._watch(m, game.datapath)
        return m

    def _watch(self, m: Module, datapath: Datapath) -> None:
        """The game ignores such strobes, so its LCD alone would not show them."""
        control = datapath.control
        wrong_roll = control.roll & (control.busy | control.held.all())
        wrong_entry = control.enter & (control.busy | ~(control.allowed | control.auto_enter))
        with m.If(datapath.step & (wrong_roll | wrong_entry)):
            m.d.sync += self.breach.eq(1)

    def _consult(self, m: Module, coach: wiring.Component) -> None:
        m.submodules.coach = coach
        wiring.connect(m, wiring.flipped(self.handheld.coach), coach)

        patience = Signal(range(PATIENCE + 1))
        m.d.comb += self.thinking.eq(patience.any() & ~coach.done)
        with m.If(coach.start):
            m.d.sync += patience.eq(PATIENCE)
        with m.Elif(self.thinking):
            m.d.sync += patience.eq(patience - 1)
