"""The whole handheld, with its pins free: the game gets what its proof assumes, the glass gets no
DC, and the coach's early start disturbs no question. That goes for the exported top, and for a
board's with its self-test, its dead time and the real coach."""

import pytest
from amaranth import Cat, Const, Mux, Signal

from tests.hdl.simulation import wait_for
from tests.proofs.faults import Fault, unnoticed
from tests.proofs.prover import Proof
from yahtzee_hdl import CoachPort, GlassDriver, Handheld, LfsrDice
from yahtzee_hdl.handheld.displays import AdjustableGlass, Serial
from yahtzee_hdl.handheld.encoder import SegmentEncoder
from yahtzee_hdl.handheld.game import HandheldGame
from yahtzee_hdl.handheld.hint import Hint
from yahtzee_hdl.handheld.self_test import SelfTest
from yahtzee_hdl.handheld.text_encoder import TextEncoder
from yahtzee_hdl.handheld.timebase import Timebase
from yahtzee_hdl.io.buttons import Debouncer
from yahtzee_hdl.io.glass import DeadTime
from yahtzee_parts.check.specification import is_face

pytestmark = pytest.mark.slow

ULX3S_HZ = 25_000_000
SLOWEST_BOARD_HZ = 4096

PRESSES = "presses come on a step, when it is ready"
FACES = "the dice source gives faces"
STATUS = "the status changes only on a step"
MIRROR = "a pair's phases mirror each other"
EQUAL_PHASES = "all phases are equally long"
SETTING = "the dead time changes only between pairs"
DEAD = "a phase begins with its dead time, with no voltage anywhere"
LIVE = "the rest of a phase is at full drive"
UNDISTURBED = "nothing starts the coach between a question and its answer"
HEAD_START = "all through a turn, the coach has begun on its card"


class HandheldProof(Proof):
    def __init__(self, top):
        super().__init__(top)
        self.ticks, self.game = top.core.timebase.ticks, top.core.game

        ticks, game, past = self.ticks, self.game, self.past
        pressed, status = game.buttons.pressed.as_value().any(), game.status.as_value()
        self.claim(PRESSES, ticks.step & game.buttons.ready, when=pressed)
        self.claim(FACES, is_face(game.source.face), when=game.source.valid)
        self.claim(STATUS, status == past(status), when=past(~ticks.step))
        if top.coach:
            self.early_start()

    def early_start(self):
        """test_game.py has shown that the game's question is right, and stands until its answer."""
        coach, game, past = self.design.coach, self.game, self.past
        card, rolls, hint = game.datapath.card, game.status.rolls, game.hint

        def ports(port):
            return Cat(getattr(port, name) for name in CoachPort.members)

        self.claim("the game and the coach are joined", ports(coach) == ports(game.coach))
        self.claim("a start withdraws the last answer", ~coach.done, when=past(coach.start))

        thinking = hint.consulting & hint.thinking
        self.claim(UNDISTURBED, ~coach.start & ~coach.prepare, when=thinking)
        self.claim(
            "lemma: a hint never selects", ~game.control.press_select, when=game.hint.consulting
        )
        self.claim(
            "lemma: a question is in a turn", game.control.ready & rolls.any(), when=thinking
        )
        self.cover("an early start", coach.prepare)

        # The coach keeps its table for as long as each start brings the same card.
        asked = Cat(coach.unfilled, coach.upper, coach.has_fifty)
        last_card = Signal(len(asked))
        with self.m.If(coach.start | coach.prepare):
            self.m.d.sync += last_card.eq(asked)
        registers = Cat(~card.filled, card.upper, card.has_fifty)
        self.claim(HEAD_START, registers == last_card, when=rolls.any())
        self.claim("a question is about that card", asked == last_card, when=coach.start)

    def no_dc(self, glass):
        """Within a pair of phases, each segment's voltage keeps its size, and turns its sign with
        the phase. A released common is at half supply, so there the segment line alone turns."""
        ticks, past = self.ticks, self.past
        odd = ticks.phase[0]
        pins = Cat(glass.seg, glass.com)
        dark = glass.com_oe.all() & (pins == 0)
        pattern = Cat(glass.com_oe, dark, Mux(odd & ~dark, ~pins, pins))
        self.claim(MIRROR, pattern == past(pattern), when=past(~ticks.step))
        self.cover("a lit pair turns", ~dark & odd & past(~odd))
        self.claim("a pair ends as its odd phase does", past(ticks.step) == (past(odd) & ~odd))

        length = self.design.core.timebase.phases.ratio
        self.clocks = clocks = Signal(range(length))  # into the phase
        last = clocks == length - 1
        self.m.d.sync += clocks.eq(Mux(last, 0, clocks + 1))
        self.claim(EQUAL_PHASES, (odd != past(odd)) == past(last))
        self.claim("lemma: the divider", (self.find("phases.count") == clocks) & (clocks < length))

    def dead_time(self):
        """Both phases of a pair lose the same clocks, so what is left of them still cancels."""
        top, past, clocks = self.design, self.past, self.clocks
        setting, full = top.display.dead, top.display.dead_time.full
        eighth = top.core.timebase.phases.ratio // 8
        dead = clocks < setting * eighth

        level = top.com[0]
        no_voltage = top.com_oe.all() & (Cat(top.com, top.seg) == level.replicate(36))
        at_full = Cat(top.com, top.com_oe, top.seg) == past(Cat(full.com, full.com_oe, full.seg))
        self.claim(SETTING, setting == past(setting), when=past(~self.ticks.step))
        self.claim(DEAD, no_voltage, when=past(dead))
        self.claim(LIVE, at_full, when=past(~dead))
        for eighths in range(8):
            self.cover(f"{eighths} eighths", (setting == eighths) & ~no_voltage)
        self.cover("the self-test", self.find("self_test.testing") & ~no_voltage)

        counted, rest = self.find("dead_time.eighths"), self.find("dead_time.divider.count")
        on_the_way = (counted < setting) & (rest < eighth) & (clocks == counted * eighth + rest)
        self.claim("lemma: the eighths", Mux(dead, on_the_way, counted == setting))


def exported(clock_hz):
    proof = HandheldProof(Handheld(clock_hz=clock_hz))
    proof.no_dc(proof.design)
    return proof


def on_a_board(clock_hz, encoder=SegmentEncoder, coach=False):
    display = AdjustableGlass(GlassDriver(), clock_hz=clock_hz)
    top = Handheld(
        clock_hz=clock_hz, encoder=encoder(), display=display, coach=coach, self_test=True
    )
    proof = HandheldProof(top)
    proof.no_dc(display.dead_time.full)
    proof.dead_time()
    return proof


def pressing(proof, clock_hz):
    """A witness that holds ROLL, goes round the contrasts if there are any, and asks for a hint."""
    top, press = proof.design, clock_hz // 50

    async def witness(ctx):
        ctx.set(top.btn_roll, 1)
        await ctx.tick().repeat(clock_hz // 32)
        for level in (1, 0) * 8 * hasattr(top, "btn_contrast"):
            ctx.set(top.btn_contrast, level)
            await ctx.tick().repeat(press)
        if top.coach:
            await wait_for(
                ctx, proof.game.status.prompts.hold & ~proof.game.status.busy, within=clock_hz
            )
            ctx.set(top.btn_hint, 1)
            await ctx.tick().repeat(clock_hz // 32)

    return witness


@pytest.mark.parametrize("clock_hz", [1024, 32768])
def test_the_exported_top(clock_hz):
    proof = exported(clock_hz)
    proof.prove(depth=1)
    proof.reach(witness=pressing(proof, clock_hz))


@pytest.mark.parametrize(
    ("encoder", "coach"), [(SegmentEncoder, False), (SegmentEncoder, True), (TextEncoder, True)]
)
def test_a_boards_top(encoder, coach):
    on_a_board(ULX3S_HZ, encoder, coach).prove(depth=1)
    # A press takes half a million clocks there, so a slower twin reaches the covers.
    twin = on_a_board(SLOWEST_BOARD_HZ, encoder, coach)
    twin.reach(witness=pressing(twin, SLOWEST_BOARD_HZ))


@pytest.mark.parametrize("coach", [False, True])
def test_pipelining_changes_nothing_in_the_game(coach):
    display = Serial(clock_hz=2048, baud=512, hint=coach)
    top = Handheld(clock_hz=2048, display=display, coach=coach, self_test=True, pipelined=True)
    proof = HandheldProof(top)
    game, step = proof.game, proof.ticks.step
    settled = proof.past(~step)
    proof.claim("no two steps come in a row", ~step, when=proof.past(step))
    proof.claim(
        "the scorer has caught up",
        game.scorer.category == game.datapath.card.category,
        when=settled,
    )
    proof.claim("the encoder has caught up", top.encoder.status == game.status, when=settled)
    proof.prove(depth=1)
    proof.reach(witness=pressing(proof, 2048))


def flash_within_a_pair(m, timebase):
    m.d.comb += timebase.ticks.flash.eq(timebase.ticks.phase[0])


def echo_straight_from_a_pin(m, self_test):
    with m.If(self_test.pins.roll):
        m.d.comb += self_test.shown.segments[7].eq(0)


def one_short_phase(m, timebase):
    with m.If(timebase.ticks.phase == 6):
        m.d.comb += timebase.ticks.phase_ends.eq(1)


def contrast_at_any_time(m, glass):
    with m.If(glass.btn_contrast):
        m.d.sync += glass.dead.eq(glass.dead + 1)


def commons_released_in_the_dead_time(m, dead_time):
    m.d.sync += dead_time.pins.com_oe.eq(dead_time.full.com_oe)


def high_phases_lose_a_line(m, dead_time):
    with m.If(dead_time.full.com[0] & (dead_time.dead == 7)):
        m.d.sync += dead_time.pins.seg[31].eq(1)


def press_while_not_ready(m, debouncer):
    with m.If(debouncer.sample):
        m.d.comb += debouncer.pressed.eq(Const(1))


def a_seven(m, dice):
    m.d.comb += dice.valid.eq(dice.face != 0)


def high_score_between_steps(m, game):
    m.d.sync += game.best.eq(game.status.score)


FAULTS = [
    Fault(Timebase, flash_within_a_pair, MIRROR),
    Fault(SelfTest, echo_straight_from_a_pin, MIRROR),
    Fault(Timebase, one_short_phase, EQUAL_PHASES),
    Fault(AdjustableGlass, contrast_at_any_time, SETTING),
    Fault(DeadTime, commons_released_in_the_dead_time, DEAD),
    Fault(DeadTime, high_phases_lose_a_line, LIVE),
    Fault(Debouncer, press_while_not_ready, PRESSES),
    Fault(LfsrDice, a_seven, FACES),
    Fault(HandheldGame, high_score_between_steps, STATUS),
]


def test_each_fault_breaks_its_claim(monkeypatch):
    assert unnoticed(monkeypatch, lambda: on_a_board(ULX3S_HZ), FAULTS) == []


def early_start_in_any_state(m, hint):
    m.d.comb += hint.coach.prepare.eq(hint.step)


def no_early_start(m, hint):
    m.d.comb += hint.coach.prepare.eq(0)


def test_each_fault_in_the_early_start_breaks_its_claim(monkeypatch):
    faults = [
        Fault(Hint, early_start_in_any_state, UNDISTURBED),
        Fault(Hint, no_early_start, HEAD_START),
    ]
    assert unnoticed(monkeypatch, lambda: on_a_board(ULX3S_HZ, coach=True), faults) == []
