# amaranth: UnusedElaboratable=no
"""The dead time on a board's pins, and displays side by side. The OLED has io/test_oled.py, and
the serial link io/test_link.py."""

import re
from pathlib import Path

import pytest
from amaranth import Array, Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.benches.voltmeter import assert_all_low
from tests.hdl.handheld.glass_rig import Glass
from tests.hdl.simulation import simulate
from tests.needs import needs
from yahtzee_hdl import GlassDriver
from yahtzee_hdl.handheld.displays import AdjustableGlass, Serial, SideBySide
from yahtzee_hdl.handheld.ports import DisplayPort
from yahtzee_sim.handheld.device import Button

DOCUMENT = Path(__file__).parents[3] / "docs/glass.md"


def documented_volts():
    """On and off, after each number of presses."""
    rows = re.findall(r"^\| \d \| \d/8 \| (\S+) \| (\S+) \|$", DOCUMENT.read_text("utf-8"), re.M)
    assert len(rows) == 8
    return [(float(on), float(off)) for on, off in rows]


@pytest.mark.slow
@needs("compiled")
@pytest.mark.parametrize("self_test", [False, True], ids=["in a game", "in the self-test"])
def test_every_setting_gives_its_documented_voltages_and_no_dc(self_test):
    glass, pictures = Glass(), []
    glass.press(Button.LEFT if self_test else 0)
    glass.press(Button.ROLL, then=1)
    for on, off in documented_volts() + documented_volts()[:1]:
        glass.hold(Button.HOLD_2, 0.1)
        assert glass.volts.max() == pytest.approx(on, abs=0.0051)
        assert glass.volts.min() == pytest.approx(off, abs=0.0051)
        assert (glass.dark == {"held.2"}) == self_test
        pictures = [(glass.now - 0.035, glass.picture)]
        glass.hold(0, 1.1)
        glass.voltmeter.check(pictures)
        glass.press_contrast()


@pytest.mark.slow
@needs("compiled")
def test_the_contrast_button_changes_nothing_in_the_game_and_does_not_wake_it():
    glass = Glass()
    glass.hold(0, 0.1)
    glass.press(Button.ROLL, then=1)
    glass.press(Button.HIGH_SCORE)
    before = glass.view
    glass.press_contrast()
    assert glass.view == before
    glass.hold(0, 31)
    asleep = glass.now
    glass.press_contrast()
    assert all(pins == (0, 15, 0) for time, pins in glass.changes if time >= asleep)
    assert_all_low(glass.changes, glass.now)


def test_a_dead_time_needs_a_clock_that_can_divide_a_phase():
    with pytest.raises(ValueError, match="at least 4096 Hz, not 4095"):
        AdjustableGlass(GlassDriver(), clock_hz=4095)


def reader(name):
    """A display with pins to ask for a common, see its segments and hold buttons down."""

    class Reader(wiring.Component):
        def elaborate(self, platform):
            m, contents = Module(), self.game.contents
            common, segments, blank, buttons = (getattr(self, pin) for pin in pins)
            m.d.comb += [
                contents.common.eq(common),
                segments.eq(contents.segments),
                blank.eq(contents.blank),
            ]
            m.d.comb += self.game.buttons.eq(buttons)
            return m

    members = {"common": In(2), "segments": Out(32), "blank": Out(1), "buttons": In(12)}
    pins = {f"{name}_{pin}": member for pin, member in members.items()}
    return Reader({"game": In(DisplayPort), **pins})


def test_side_by_side_each_reads_any_common_and_holds_buttons():
    m, rows = Module(), [0x11111111, 0x2222, 0x33000033, 0xF4444444]
    m.submodules.both = both = SideBySide(reader("a"), reader("b"))
    m.d.comb += both.game.contents.segments.eq(Array(rows)[both.game.contents.common])

    @simulate(m)
    async def _(ctx):
        await ctx.tick().repeat(4)
        for a in range(4):
            for b in range(4):
                ctx.set(both.a_common, a)
                ctx.set(both.b_common, b)
                assert (ctx.get(both.a_segments), ctx.get(both.b_segments)) == (rows[a], rows[b])
        ctx.set(both.a_buttons, 0x801)
        ctx.set(both.b_buttons, 0x011)
        assert ctx.get(both.game.buttons) == 0x811
        for blank in (1, 0):
            ctx.set(both.game.contents.blank, blank)
            await ctx.tick()
            assert ctx.get(both.a_blank) == ctx.get(both.b_blank) == blank


def test_side_by_side_refuses_a_pin_that_comes_twice():
    with pytest.raises(ValueError, match="two displays have the pin rx"):
        SideBySide(Serial(clock_hz=12e6), Serial(clock_hz=12e6))


def test_each_press_of_the_contrast_button_adds_an_eighth_of_dead_time():
    glass, settings = AdjustableGlass(GlassDriver(), clock_hz=4096), []

    @simulate(glass)
    async def _(ctx):
        ctx.set(glass.game.ticks.sample, 1)
        for level in (1, 0) * 8:
            ctx.set(glass.btn_contrast, level)
            await ctx.tick().repeat(6)
            settings.extend([ctx.get(glass.dead)] * level)

    assert settings == [5, 6, 7, 0, 1, 2, 3, 4]
