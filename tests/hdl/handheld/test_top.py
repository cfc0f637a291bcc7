# amaranth: UnusedElaboratable=no
"""What each choice of parts makes of the top. The benches and proofs play it."""

import pytest
from amaranth import Fragment, Module
from amaranth.lib import wiring
from amaranth.lib.wiring import Out

from tests.hdl.simulation import simulate, wait_for
from yahtzee_hdl import CoachPort, GlassDriver, Handheld
from yahtzee_hdl.handheld.displays import AdjustableGlass, Oled, Serial, SideBySide
from yahtzee_hdl.handheld.ports import BUTTON_PINS, EncoderPorts

BUTTONS = [
    f"btn_{n}" for n in ("roll", "hold", "left", "right", "select", "new_game", "high_score")
]
GLASS = ["com", "com_oe", "seg"]


@pytest.mark.parametrize(
    ("options", "more"),
    [
        (dict, GLASS),
        (lambda: {"coach": True}, ["btn_hint", *GLASS]),
        (lambda: {"self_test": True}, ["leds", *GLASS]),
        (
            lambda: {"display": AdjustableGlass(GlassDriver(), clock_hz=32768)},
            ["btn_contrast", *GLASS],
        ),
        (
            lambda: {"display": SideBySide(Oled(clock_hz=12e6), Serial(clock_hz=12e6))},
            ["scl_oe", "sda_oe", "sda_i", "rx", "tx"],
        ),
    ],
)
def test_the_pins_are_the_buttons_and_those_of_the_parts(options, more):
    top = Handheld(**options())
    Fragment.get(top, None)
    assert list(top.signature.members) == BUTTONS + more


class OwnCoach(wiring.Component):
    """It keeps the outer dice, whatever is asked, and has a member that the handheld ignores."""

    def __init__(self):
        super().__init__({**CoachPort.members, "asked": Out(1)})

    def elaborate(self, platform):
        m = Module()
        with m.If(self.start):
            m.d.sync += [self.asked.eq(1), self.done.eq(1), self.keep.eq(0b10001)]
        return m


def test_a_coach_of_ones_own_is_asked_only_at_hint_and_is_obeyed():
    top = Handheld(clock_hz=1024, coach=OwnCoach())
    status = top.core.game.status

    @simulate(top)
    async def _(ctx):
        ctx.set(top.btn_roll, 1)
        await wait_for(ctx, status.prompts.hold & ~status.busy, within=600)
        assert not ctx.get(top.coach.asked)
        ctx.set(top.btn_hint, 1)
        await wait_for(ctx, status.held == 0b10001, within=80)


def test_each_pin_is_its_own_button():
    top = Handheld(clock_hz=1024, coach=OwnCoach())

    @simulate(top)
    async def _(ctx):
        for number, (port, bit) in enumerate(BUTTON_PINS.values()):
            ctx.set(getattr(top, port), 1 << bit)
            assert ctx.get(top.core.buttons.as_value()) == 1 << number
            ctx.set(getattr(top, port), 0)


class RollsEncoder(wiring.Component):
    """An encoder of one's own, with no echoes: the rolls, in binary."""

    def __init__(self):
        self.echoes = {}
        super().__init__(EncoderPorts)

    def elaborate(self, platform):
        m = Module()
        m.d.comb += self.port.segments.eq(self.status.rolls)
        return m


@pytest.mark.parametrize(("before", "segments", "leds"), [(20, 1, 0), (0, 2**32 - 1, 0b11111)])
def test_any_face_is_shown_and_has_a_self_test(before, segments, leds):
    top = Handheld(clock_hz=1024, encoder=RollsEncoder(), self_test=True)

    @simulate(top)
    async def _(ctx):
        for _ in range(before):
            await ctx.tick()
        ctx.set(top.btn_roll, 1)
        await ctx.tick().repeat(40)
        await wait_for(ctx, top.com == 0, within=4)
        assert (ctx.get(top.seg), ctx.get(top.leds)) == (segments, leds)
