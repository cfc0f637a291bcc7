"""The self-test and the LEDs, seen on the pins of a board's glass top."""

import pytest

from tests.benches.voltmeter import ALL_LOW
from tests.hdl.handheld.glass_rig import Glass
from tests.hdl.simulation import pulse, simulate
from tests.needs import needs
from yahtzee_hdl import Buttons
from yahtzee_hdl.handheld.self_test import SelfTest
from yahtzee_sim.handheld.device import Button

ECHOES = {
    Button.ROLL: ("prompt.roll", 0b11111),
    **{Button[f"HOLD_{n}"]: (f"held.{n}", 1 << n - 1) for n in range(1, 6)},
    Button.LEFT: ("arrow.aces", 0b00011),
    Button.RIGHT: ("arrow.yahtzee", 0b11000),
    Button.SELECT: ("prompt.select", 0b01110),
    Button.NEW_GAME: ("prompt.game-over", 0b10001),
    Button.HIGH_SCORE: ("label.high-score", 0b10101),
}


@pytest.fixture
def glass():
    return Glass()


@pytest.mark.slow
@needs("compiled")
@pytest.mark.parametrize("button", list(~Button.HINT), ids=lambda button: button.name)
def test_any_button_at_power_up_lights_everything(glass, button):
    glass.press(button)
    assert (glass.dark, glass.leds) == (set(), 0)


@pytest.mark.slow
@needs("compiled")
def test_each_button_has_its_echo(glass):
    glass.press(Button.LEFT)
    for button, (segment, leds) in ECHOES.items():
        glass.hold(button, 0.1)
        assert (glass.dark, glass.leds) == ({segment}, leds)


@pytest.mark.slow
@needs("compiled")
def test_it_lasts_while_buttons_are_pressed_and_leaves_a_new_game_and_no_dc(glass):
    for button in [Button.ROLL, Button.ROLL, Button.SELECT, Button.SELECT, Button.ROLL]:
        glass.press(button, then=9.9)
        assert not glass.dark
    glass.hold(0, 0.4)
    assert (glass.view.dice, len(glass.view.open), glass.view.score) == ((), 13, 0)
    assert glass.voltmeter.worst_dc() < 0.005


@pytest.mark.slow
@needs("compiled")
def test_a_stuck_button_only_delays_the_game(glass):
    glass.hold(Button.LEFT, 10.4)
    glass.hold(Button.LEFT | Button.ROLL, 1)
    assert glass.view.rolls == 1


@pytest.mark.slow
@needs("compiled")
def test_without_it_the_leds_show_the_held_dice_until_sleep(glass):
    glass.hold(0, 0.01)
    glass.press(Button.ROLL, then=1)
    glass.press(Button.HOLD_1)
    glass.press(Button.HOLD_4, then=12)
    assert (glass.view.held, glass.leds) == ((1, 4), 0b01001)
    glass.hold(0, 19)
    assert (glass.changes[-1][1], glass.leds) == (ALL_LOW, 0)


@pytest.mark.parametrize(("held", "shown"), [(0, 0x1234), (1, 0xFFFFFFFF - (1 << 7))])
def test_only_a_button_held_at_the_first_step_starts_it(held, shown):
    part = SelfTest(Buttons, {"left": [(0, 7)]})

    @simulate(part)
    async def _(ctx):
        ctx.set(part.contents.segments, 0x1234)
        for roll in (held, 1 - held):
            ctx.set(part.pins.roll, roll)
            await ctx.tick().repeat(3)
            await pulse(ctx, part.ticks.step)
        ctx.set(part.down.left, 1)
        assert ctx.get(part.shown.segments) == shown
